kind: equipment
slot: leg
glyph: "]"
favours: [agility, luck, stamina]
