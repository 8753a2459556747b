name: Third Hand
description: It holds a weapon, and wears a ring.
kind: enchantment
unique: true
slots: [head]
favours: [strength, luck]
gives: { hands: 1, spellResist: -25 }
