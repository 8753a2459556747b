name: Hero
description: Starts with one bomb, whose blast reaches one cell.
glyph: "@"
hp: 1
sight: 0
modules:
  - hero
  - bomb
  - fire
  - use: sprite
    colour: white
    moving:
      - ["[@@]", "/  |"]
      - ["[@@]", '|  \']
    resting:
      - ["[@@]", " || "]
      - ["[@@]", '_/\_']
