name: Balloon
description: Drifts along a lane, and turns only at its end.
glyph: o
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 1.9, movement: ends, points: 100 }
  - use: sprite
    colour: orange
    moving:
      - ["(@@)", ' \/ ']
      - ["(@@)", " )( "]
