description: It may hold something.
glyph: "[]"
hp: 4
sight: 0
modules:
  - { use: loot, chance: 30, items: 1 }
