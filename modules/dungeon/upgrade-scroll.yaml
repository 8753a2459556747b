name: scroll of upgrading
description: Keeps a rare item worth wearing.
kind: supply
glyph: "?"
floors: [3]
upgrade: true
