name: Scorcher
description: Wades into crowds of light units and burns them.
key: c
glyph: F
hp: 130
sight: 7
modules: [treads, flamethrower, plating]
