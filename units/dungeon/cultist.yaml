description: Hurls spells until its mana runs out. Blows fell it fast.
glyph: c
hp: 1
sight: 0
modules:
  - { use: creature, talent: intellect, slowness: 13 }
  - { use: aggressive, floors: [4, 11], pack: 2, notices: 7 }
  - { use: special, gives: { spellResist: 50, blowResist: -30 } }
  - use: special
    when: turn
    says: hurls a spell
    manaCost: 30
    at: target
    range: 6
    spell: [2, 0.6]
  - { use: loot, chance: 20, items: 1 }
