kind: equipment
slot: weapon
glyph: /
favours: [intellect, wisdom]
