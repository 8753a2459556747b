description: Raises the dead and hurls spells, while its mana lasts.
glyph: L
hp: 1
sight: 0
modules:
  - { use: creature, talent: wisdom, slowness: 10 }
  - { use: aggressive, guards: 9, notices: 8, escort: [wraith, wraith] }
  - { use: special, gives: { stamina: [15, 2.5], spellResist: 60, curseResist: 50 } }
  - use: special
    when: turn
    says: raises the dead
    chance: 40
    manaCost: 40
    range: 7
    summon: { unit: skeleton, count: 2 }
  - use: special
    when: turn
    says: hurls a spell
    chance: 60
    manaCost: 15
    at: target
    range: 7
    spell: [4, 0.8]
    effect: { slowness: 1 }
    steps: 40
  - { use: loot, chance: 100, items: 1, finds: unique }
  - { use: loot, chance: 100, items: 1, finds: supply }
