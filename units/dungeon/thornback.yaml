description: Its spines return your blows. It is slow, so shoot it and step back.
glyph: k
hp: 1
sight: 0
modules:
  - { use: creature, talent: stamina, slowness: 22 }
  - { use: aggressive, floors: [3, 10], respawns: false }
  - { use: special, gives: { thorns: 150, spellResist: -50 } }
  - { use: loot, chance: 20, items: 1 }
