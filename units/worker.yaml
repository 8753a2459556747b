name: Worker
description: Harvests, builds and repairs.
key: w
glyph: w
hp: 50
sight: 6
opening: 4
modules: [legs, drill, crane, wrench]
