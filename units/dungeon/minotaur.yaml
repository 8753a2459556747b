description: Marks where its axe will fall. Step off the mark.
glyph: M
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 12 }
  - { use: aggressive, floors: [4, 11], respawns: false }
  - { use: special, gives: { stamina: [3, 0.5] } }
  - use: special
    when: turn
    says: raises its axe
    chance: 50
    warning: 1
    at: target
    blow: [8, 2]
  - { use: loot, chance: 20, items: 1 }
