name: Jelly
description: Oozes through walls.
glyph: j
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 1, movement: random, passesWalls: true, points: 2000 }
  - use: sprite
    colour: cyan
    moving:
      - ["{@@}", "(((("]
      - ["{@@}", "))))"]
