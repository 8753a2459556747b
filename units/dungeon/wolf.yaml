description: Hunts with others.
glyph: w
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 13 }
  - { use: aggressive, from: 6, pack: 2 }
  - loot
