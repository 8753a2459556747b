name: Juggernaut
description: A rolling fortress with three cannon and a gun for aircraft.
shape: |
  ▛╥╥▜
  ▙JJ▟
hp: 1000
armor: 4
sight: 9
modules: [heavy-treads, cannon, cannon, cannon, autocannon, reactor]
