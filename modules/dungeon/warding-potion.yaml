name: potion of warding
description: Blows still hurt.
kind: supply
glyph: "!"
frequency: 8
floors: [3]
cure: true
mana: 100
effect: { spellResist: 60, burnResist: 100, curseResist: 100 }
steps: 100
