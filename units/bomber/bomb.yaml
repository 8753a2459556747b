name: Bomb
description: A timer and a charge.
glyph: "*"
hp: 1
sight: 0
floor: true
modules:
  - { use: fuse, run: lit }
  - charge
  - use: sprite
    colour: white
    moving:
      - ["  ' ", " () "]
      - ["  * ", "(  )"]
      - [' \*/', "(##)"]
      - ["  * ", "(  )"]
