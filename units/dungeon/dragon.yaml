description: Breathes fire on a marked place, and its bite burns. Kill it to win.
glyph: Y
hp: 1
sight: 0
modules:
  - { use: creature, talent: strength, slowness: 9 }
  - { use: aggressive, guards: 12, notices: 8, escort: [salamander, salamander] }
  - {
      use: special,
      gives:
        {
          stamina: [40, 7],
          physical: [4, 0.8],
          luck: [0, 1],
          agility: [0, 0.5],
          thorns: 30,
          burnResist: 100,
          curseResist: 70,
          healthRegen: -1000,
        },
    }
  - use: special
    when: turn
    says: draws breath
    chance: 25
    warning: 2
    at: target
    range: 7
    radius: 1
    spell: [10, 2.5]
  - use: special
    when: hit
    at: target
    effect: { burn: [1, 0.2] }
    steps: 20
  - use: special
    when: hurt
    says: lashes its tail
    chance: 25
    at: target
    effect: { slowness: 2 }
    steps: 40
  - { use: loot, chance: 100, items: 1, finds: unique }
  - { use: loot, chance: 100, items: 1, finds: supply }
