name: Gunship
description: Flies over everything, where tanks cannot touch it.
key: g
glyph: V
hp: 240
armor: 1
sight: 8
modules:
  - rotor
  - autocannon
  - { use: retreat, below: 20 }
