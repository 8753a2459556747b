name: Airlift
description: Flies six small units over anything.
key: a
glyph: U
hp: 140
sight: 8
modules: [rotor, troop-bay]
