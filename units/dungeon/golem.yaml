description: Holds something rare, and starts no fight. Spells glance off it.
glyph: G
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 14 }
  - { use: passive, floors: [4], respawns: false }
  - { use: special, gives: { spellResist: 80, range: 7, physical: [2, 0.4], stamina: [4, 0.6] } }
  - { use: loot, chance: 100, items: 1, finds: rare }
