description: Heals and hastens those round it. Kill it first.
glyph: h
hp: 1
sight: 0
modules:
  - { use: creature, talent: wisdom, slowness: 11 }
  - { use: aggressive, floors: [7], escort: [ghoul, ghoul, cultist], respawns: false }
  - use: special
    when: turn
    says: chants
    chance: 50
    manaCost: 40
    range: 7
    radius: 5
    on: friends
    heal: 25
    effect: { slowness: -2 }
    steps: 40
  - { use: loot, chance: 20, items: 1 }
