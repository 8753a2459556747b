name: Juggernaut
description: A rolling fortress with three cannon, a lance for aircraft, and an overclock for its first salvos.
key: j
shape: |
  ▛╥╥▜
  ▙JJ▟
hp: 1100
sight: 10
modules: [heavy-treads, cannon, cannon, cannon, sky-lance, reactor, overclock]
