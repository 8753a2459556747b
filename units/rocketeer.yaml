name: Rocketeer
description: Cheap fire against armour and aircraft. It falls back to reload.
key: k
glyph: k
hp: 160
sight: 8
modules: [legs, rockets, hit-and-run]
