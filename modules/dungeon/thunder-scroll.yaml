name: scroll of thunder
description: It breaks off what they are winding up.
kind: supply
glyph: "?"
radius: 2
on: foes
spell: [4, 1]
push: 3
