name: Tempest
description: Its lightning leaps through a crowd, on the ground or in the air.
key: t
glyph: Z
hp: 360
armor: 0
sight: 7
modules: [legs, legs, arc-coil]
