name: Colossus
description: Its lances go through a whole column. Stun it, or come from the air.
key: c
shape: |
  ▛╱╲▜
  ▙CC▟
hp: 900
armor: 0
sight: 10
modules: [heavy-treads, particle-lance, particle-lance, particle-lance, reactor, reactor, stunner]
