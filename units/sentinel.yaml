name: Sentinel
description: Keeps the sky clear for a long way round, and has a machine gun for the ground.
glyph: Y
key: "9"
hp: 240
sight: 11
modules: [legs, legs, sky-lance, machine-gun]
