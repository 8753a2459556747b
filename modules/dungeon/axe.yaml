kind: equipment
slot: weapon
glyph: /
favours: [strength]
