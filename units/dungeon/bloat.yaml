description: Bursts into flames when it dies. Pop it from afar with f.
glyph: b
hp: 1
sight: 0
modules:
  - { use: creature, talent: luck, slowness: 18 }
  - { use: aggressive, floors: [2, 9], respawns: false }
  - { use: special, gives: { stamina: -1000 } }
  - use: special
    when: death
    says: bursts into flames
    radius: 1
    effect: { burn: [2, 0.55] }
    steps: 30
