description: Seldom alone, and its touch slows you. It burns well.
glyph: z
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 11 }
  - { use: aggressive, floors: [7], pack: 3 }
  - { use: special, gives: { burnResist: -50, physical: [0, 0.2], luck: [0, 0.7] } }
  - use: special
    when: hit
    chance: 40
    at: target
    effect: { slowness: 1 }
    steps: 40
  - { use: loot, chance: 20, items: 1 }
