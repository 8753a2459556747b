name: potion of healing
kind: supply
glyph: "!"
frequency: 14
cure: true
heal: 60
