name: Mine
description: Lies hidden, and goes off under the first enemy on the ground.
key: m
glyph: ¤
hp: 20
sight: 2
floor: true
modules:
  - camouflage
  - demolition-charge
  - { use: scanner, find: nearest-ground-enemy, out: detonate, within: 1 }
