name: Airlift
description: Flies six cells of units over anything.
key: a
glyph: U
hp: 140
sight: 8
modules: [rotor, troop-bay]
