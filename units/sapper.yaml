name: Sapper
description: Lays mines as it goes, while its key is switched on.
key: p
glyph: m
hp: 90
sight: 7
modules:
  - wheels
  - mine-layer
  - { use: button, key: l, label: lay mines, writes: toggle, out: lay }
