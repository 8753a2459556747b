description: Bites whatever comes near.
glyph: r
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 15 }
  - aggressive
  - loot
