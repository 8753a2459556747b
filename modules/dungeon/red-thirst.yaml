name: Red Thirst
description: You heal by the blade, and little else.
kind: enchantment
unique: true
slots: [weapon]
favours: [strength, stamina]
gives: { drain: 50, healthRegen: [-1, -0.1], burnResist: -50 }
