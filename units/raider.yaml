name: Raider
description: Fast and cheap. Hunts workers, and runs home when hurt.
key: r
glyph: r
hp: 100
sight: 7
modules:
  - wheels
  - machine-gun
  - { use: retreat, below: 25 }
