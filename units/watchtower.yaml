name: Watchtower
description: Sees a long way.
key: w
glyph: ()
hp: 120
sight: 11
modules: [radar]
