description: Its spells hurt more than its fists.
glyph: c
hp: 1
sight: 0
modules:
  - { use: creature, talent: intellect, slowness: 14 }
  - { use: aggressive, from: 9, pack: 2 }
  - loot
