kind: equipment
slot: leg
glyph: "]"
favours: [stamina, strength]
