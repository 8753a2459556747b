name: Sentinel
description: Keeps the sky clear for a long way round, and has a saw for the ground.
glyph: Y
key: y
hp: 340
sight: 11
modules: [legs, legs, sky-lance, saw]
