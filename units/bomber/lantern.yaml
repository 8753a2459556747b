name: Lantern
description: Goes to and fro.
glyph: l
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 2.9, movement: shuttle, points: 400 }
  - use: sprite
    colour: red
    moving:
      - ['/@@\', '\==/']
      - ['/@@\', '\--/']
