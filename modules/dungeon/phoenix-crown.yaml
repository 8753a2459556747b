name: Phoenix Crown
description: Fire is on your side.
kind: enchantment
unique: true
slots: [head]
favours: [wisdom, intellect]
gives: { burnResist: 100 }
when: hurt
chance: 50
at: target
effect: { burn: [2, 0.3] }
steps: 20
