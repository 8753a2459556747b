name: potion of regeneration
description: "Drink it early: it takes time."
kind: supply
glyph: "!"
frequency: 20
start: 1
effect: { healthRegen: [4, 0.8] }
steps: 60
