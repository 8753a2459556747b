description: Heals as fast as you hurt it. Burn it, or hit very hard.
glyph: T
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 11 }
  - { use: aggressive, floors: [7], escort: [archer, archer], respawns: false }
  - {
      use: special,
      gives: { healthRegen: [3, 0.45], physical: [2, 0.4], stamina: [0, 0.5], luck: [0, 0.7], burnResist: -100 },
    }
  - { use: loot, chance: 20, items: 1 }
