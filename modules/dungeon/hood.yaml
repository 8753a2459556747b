kind: equipment
slot: head
glyph: "^"
favours: [intellect, wisdom, luck]
spread: 3
