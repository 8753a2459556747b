name: potion of stoneskin
description: Spells still hurt.
kind: supply
glyph: "!"
frequency: 8
effect: { blowResist: 60, slowness: 1 }
steps: 100
