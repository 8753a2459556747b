description: Calls down fire on a marked place. Keep moving.
glyph: D
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 10 }
  - { use: aggressive, floors: [10], pack: 2, escort: [salamander, cultist], notices: 8, respawns: false }
  - { use: special, gives: { burnResist: 100, spellResist: 30, physical: [1, 0.3], stamina: [0, 0.5], luck: [0, 0.7] } }
  - use: special
    when: turn
    says: calls down fire
    chance: 50
    manaCost: 30
    warning: 2
    at: target
    range: 7
    radius: 1
    spell: [6, 1.5]
  - { use: loot, chance: 20, items: 1 }
