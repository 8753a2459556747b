name: Tempest
description: Its lightning leaps through a crowd, on the ground or in the air.
key: t
glyph: Z
hp: 230
armor: 1
sight: 7
modules: [legs, legs, arc-coil]
