name: Scorcher
description: Slow and plated. It burns the crowds of light units that come to it.
key: c
glyph: F
hp: 160
sight: 7
modules: [legs, flamethrower, plating]
