name: Glass Fang
description: It cuts anything, and guards nothing.
kind: enchantment
unique: true
slots: [weapon]
favours: [strength, agility]
gives: { physical: [2, 0.4], blowResist: -30 }
