kind: equipment
slot: head
glyph: "^"
favours: [stamina, wisdom]
