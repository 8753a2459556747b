description: Comes in a host.
glyph: D
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 12 }
  - { use: aggressive, from: 36, pack: 5 }
  - loot
