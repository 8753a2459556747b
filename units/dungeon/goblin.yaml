description: Small, spiteful and strong for its size.
glyph: g
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 15 }
  - { use: aggressive, floors: [1, 4] }
  - { use: loot, chance: 20, items: 1 }
