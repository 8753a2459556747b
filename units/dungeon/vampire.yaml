description: Fast, and heals by what it takes from you. Armour starves it.
glyph: V
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 8 }
  - { use: aggressive, floors: [8], pack: 2, escort: [wolf] }
  - { use: special, gives: { drain: 100, physical: [2, 0.4], luck: [0, 0.7], curseResist: 50, burnResist: -50 } }
  - { use: loot, chance: 20, items: 1 }
