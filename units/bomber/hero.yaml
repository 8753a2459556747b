name: Hero
description: Starts with one bomb, whose blast reaches two cells.
glyph: "@"
hp: 1
sight: 0
modules:
  - hero
  - bomb
  - fire
  - fire
  - use: sprite
    colour: white
    moving:
      - ["[@@]", "/  |"]
      - ["[@@]", '|  \']
    resting:
      - ["[@@]", " || "]
      - ["[@@]", '_/\_']
