name: Juggernaut
description: A rolling fortress with three cannon, a lance for aircraft and a dome.
key: j
shape: |
  ▛╥╥▜
  ▙JJ▟
hp: 900
armor: 3
sight: 9
modules: [heavy-treads, cannon, cannon, cannon, sky-lance, reactor, dome]
