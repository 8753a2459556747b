description: Bites whatever comes near.
glyph: r
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 15 }
  - { use: aggressive, floors: [1, 2] }
  - { use: loot, chance: 20, items: 1 }
