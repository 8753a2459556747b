description: Stands where it grew, and hits back.
glyph: t
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 15 }
  - passive
  - loot
