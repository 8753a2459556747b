description: Sees you from far off.
glyph: W
hp: 1
sight: 0
modules:
  - { use: creature, talent: wisdom, slowness: 13 }
  - { use: aggressive, from: 24, pack: 3, notices: 9 }
  - loot
