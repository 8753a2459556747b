name: Ghost
description: Wanders through walls.
glyph: g
hp: 1
sight: 0
modules:
  - { use: prowler, speed: 1.9, movement: random, passesWalls: true, points: 1000 }
  - use: sprite
    colour: violet
    moving:
      - ['/@@\', "VvVv"]
      - ['/@@\', "vVvV"]
