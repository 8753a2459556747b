kind: equipment
slot: hand
glyph: "="
swing: 150
