name: Wall
description: Shuts a way, and stops shells. Jumpers and aircraft go over it.
key: e
glyph: ▓▓
hp: 150
armor: 3
sight: 1
modules: []
