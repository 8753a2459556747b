name: Mortar
description: Outranges turrets and breaks crowds. It needs a spotter and a guard.
key: o
glyph: A
hp: 170
sight: 10
modules:
  - treads
  - mortar
  - { use: kite, within: 4 }
