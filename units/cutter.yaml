name: Cutter
description: Its laser goes through any armour.
key: u
glyph: c
hp: 150
sight: 7
modules: [legs, laser]
