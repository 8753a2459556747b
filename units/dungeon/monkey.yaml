description: Steals a supply and runs. Shoot it first.
glyph: m
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 10 }
  - { use: aggressive, floors: [2, 8], respawns: false }
  - { use: special, gives: { stamina: [-1, -0.4] } }
  - use: special
    when: hit
    at: target
    steal: true
  - { use: loot, chance: 40, items: 1, finds: supply }
