name: Face
description: Goes to and fro, fast.
glyph: f
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 3.4, movement: shuttle, points: 800 }
  - use: sprite
    colour: yellow
    moving:
      - ["(@@)", "(vv)"]
      - ["(@@)", "(^^)"]
