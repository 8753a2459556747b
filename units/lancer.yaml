name: Lancer
description: A sniper that picks off the weakest enemy in range.
key: l
glyph: L
hp: 220
sight: 9
modules:
  - treads
  - railgun
  - dynamo
  - { use: scanner, find: weakest-enemy, out: target }
