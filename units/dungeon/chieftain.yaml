name: goblin chief
description: Swings a huge club at the marked cell. Step off the mark.
glyph: C
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 13 }
  - { use: aggressive, guards: 3 }
  - { use: special, gives: { stamina: [5, 1] } }
  - use: special
    when: turn
    says: lifts its club
    chance: 50
    warning: 1
    at: target
    blow: [5, 1.3]
  - { use: loot, chance: 100, items: 1, finds: unique }
  - { use: loot, chance: 100, items: 1, finds: supply }
