name: Scavenger
description: Turns a battlefield into ore, and finds mines.
key: v
glyph: y
hp: 70
sight: 9
modules: [wheels, salvage-arm, detector]
