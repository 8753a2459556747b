name: Skimmer
description: Crosses water, keeps its distance, and can hit aircraft.
key: h
glyph: h
hp: 140
sight: 8
modules: [hover-skirt, autocannon, kite]
