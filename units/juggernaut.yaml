name: Juggernaut
description: A rolling fortress with three cannon and a gun for aircraft.
key: j
shape: |
  ▛╥╥▜
  ▙JJ▟
hp: 1050
armor: 3
sight: 9
modules: [heavy-treads, cannon, cannon, cannon, autocannon, reactor]
