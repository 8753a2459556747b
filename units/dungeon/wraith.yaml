description: Blows pass through it, and it drinks your mana. Cast early.
glyph: W
hp: 1
sight: 0
modules:
  - { use: creature, talent: wisdom, slowness: 11 }
  - { use: aggressive, floors: [5], notices: 9 }
  - { use: special, gives: { blowResist: 80, spellResist: -50, magic: [1, 0.25] } }
  - use: special
    when: hit
    at: target
    mana: -20
  - { use: loot, chance: 20, items: 1 }
