description: It may hold something.
glyph: "[]"
hp: 4
sight: 0
modules:
  - { use: loot, chance: 20, items: 1 }
