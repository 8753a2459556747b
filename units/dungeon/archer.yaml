description: Shoots from afar. Fire back, or wait round a corner.
glyph: a
hp: 1
sight: 0
modules:
  - { use: creature, talent: luck, slowness: 13 }
  - { use: aggressive, floors: [3, 7], pack: 2, notices: 7 }
  - { use: special, gives: { range: 6, physical: [1, 0.15] } }
  - { use: loot, chance: 20, items: 1 }
