name: Cutter
description: Its laser goes through any armour, on the ground or in the air.
key: u
glyph: c
hp: 140
sight: 7
modules: [wheels, laser, standoff]
