name: iron warden
description: "Barbed iron, weak to spells. Its hammer kills: step off the mark."
glyph: K
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 11 }
  - { use: aggressive, guards: 6 }
  - {
      use: special,
      gives: { stamina: [25, 3.5], blowResist: 40, spellResist: -25, thorns: 30, curseResist: 50, healthRegen: -1000 },
    }
  - use: special
    when: turn
    says: heaves up its hammer
    chance: 85
    warning: 1
    at: target
    blow: [15, 4.5]
  - { use: loot, chance: 100, items: 1, finds: unique }
  - { use: loot, chance: 100, items: 1, finds: supply }
