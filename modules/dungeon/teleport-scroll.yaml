name: scroll of teleport
description: The way out of a lost fight.
kind: supply
glyph: "?"
frequency: 12
start: 1
teleport: true
