description: Hunts in a pack, and is hard to outrun. Meet it in a passage.
glyph: w
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 10 }
  - { use: aggressive, floors: [4, 7], pack: 3 }
  - { use: loot, chance: 20, items: 1 }
