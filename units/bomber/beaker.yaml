name: Beaker
description: Wanders at random.
glyph: k
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 2.4, movement: random, points: 200 }
  - use: sprite
    colour: blue
    moving:
      - ["]@@[", "(__)"]
      - ["]@@[", "(~~)"]
