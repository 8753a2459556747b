name: Bear
description: Runs at random.
glyph: r
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 3.7, movement: random, points: 4000 }
  - use: sprite
    colour: brown
    moving:
      - ["b@@d", "m  m"]
      - ["b@@d", " mm "]
