name: Stormcaller
description: The more of them, the better.
kind: enchantment
unique: true
slots: [weapon]
favours: [intellect]
when: hit
chance: 40
radius: 3
on: foes
spell: [2, 0.5]
