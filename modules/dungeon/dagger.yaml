kind: equipment
slot: weapon
glyph: /
favours: [agility, luck]
