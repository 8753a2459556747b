description: You cannot parry with it.
kind: equipment
slot: weapon
glyph: "}"
favours: [strength, luck]
gives: { range: 7, blowResist: -15 }
