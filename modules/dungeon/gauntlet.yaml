kind: equipment
slot: hand
glyph: "("
favours: [strength, stamina]
