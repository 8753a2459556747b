name: Coin
description: Flies through walls, faster than anything.
glyph: c
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 4.3, movement: random, passesWalls: true, points: 8000 }
  - use: sprite
    colour: gold
    moving:
      - ["(@@)", "($$)"]
      - [" @@ ", " $$ "]
