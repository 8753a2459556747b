name: Raider
description: Fast and cheap. Hunts workers, and runs home when hurt.
glyph: r
hp: 70
sight: 8
modules:
  - wheels
  - machine-gun
  - { use: retreat, below: 25 }
