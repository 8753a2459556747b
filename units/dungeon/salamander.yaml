description: Its bite sets you burning, and fire does not hurt it.
glyph: s
hp: 1
sight: 0
modules:
  - { use: creature, talent: agility, slowness: 11 }
  - { use: aggressive, floors: [5], pack: 2 }
  - { use: special, gives: { burnResist: 100 } }
  - use: special
    when: hit
    at: target
    effect: { burn: [1, 0.25] }
    steps: 30
  - { use: loot, chance: 20, items: 1 }
