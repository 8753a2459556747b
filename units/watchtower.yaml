name: Watchtower
description: Sees a long way.
glyph: ()
hp: 120
sight: 11
modules: [radar]
