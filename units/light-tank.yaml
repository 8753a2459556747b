name: Tank
description: The backbone of an army. Shrugs off machine guns.
glyph: T
hp: 180
armor: 2
sight: 8
modules: [treads, cannon]
