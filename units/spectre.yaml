name: Spectre
description: Hides an army on its way, so that long guns get no first shot.
key: s
glyph: z
hp: 90
sight: 8
modules: [wheels, jammer, escort]
