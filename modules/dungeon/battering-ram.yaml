name: Battering Ram
description: What it throws back must wind up again.
kind: enchantment
unique: true
floors: [7]
slots: [weapon]
favours: [strength]
when: hit
chance: 35
at: target
blow: [1, 0.3]
push: 2
