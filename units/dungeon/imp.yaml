description: Runs from you, slowly, with its pockets full.
glyph: i
hp: 1
sight: 0
modules:
  - { use: creature, talent: luck, slowness: 14 }
  - { use: cowardly, respawns: false }
  - { use: loot, chance: 60 }
