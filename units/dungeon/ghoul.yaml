description: Seldom alone.
glyph: z
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 15 }
  - { use: aggressive, from: 16, pack: 3 }
  - loot
