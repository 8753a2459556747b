name: scroll of silence
description: No mana, no spells.
kind: supply
glyph: "?"
frequency: 6
floors: [3]
radius: 7
on: foes
mana: -100
effect: { manaBurn: [10, 1] }
steps: 150
