description: Stands where it grew, and hits back.
glyph: t
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 15 }
  - { use: passive, floors: [1, 3], respawns: false }
  - { use: loot, chance: 20, items: 1 }
