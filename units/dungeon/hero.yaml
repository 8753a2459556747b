glyph: "@"
hp: 1 # a creature's health comes of its stamina
sight: 8
modules:
  - { use: creature, attributes: 10, hands: 2 }
  - adventurer
