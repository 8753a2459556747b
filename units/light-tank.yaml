name: Tank
description: The backbone of an army. Shrugs off machine guns.
key: t
glyph: T
hp: 185
armor: 3
sight: 8
modules: [treads, cannon]
