name: Mender
description: Seeks out hurt friends and repairs them.
key: m
glyph: "+"
hp: 80
sight: 7
modules:
  - legs
  - welder
  - { use: scanner, find: hurt-friend, out: patient }
  - while patient and distance(patient) > 3 copy patient -> goal
