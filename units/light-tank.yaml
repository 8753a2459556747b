name: Tank
description: The backbone of an army. Shrugs off machine guns.
key: t
glyph: T
hp: 180
armor: 4
sight: 8
modules: [treads, cannon]
