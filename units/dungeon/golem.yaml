description: Guards something, and does not start a fight.
glyph: G
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 16 }
  - { use: passive, from: 12 }
  - { use: loot, chance: 60 }
