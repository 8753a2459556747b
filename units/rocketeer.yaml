name: Rocketeer
description: Cheap fire against armour and aircraft. Weak to raiders.
key: k
glyph: k
hp: 150
sight: 8
modules: [legs, rockets]
