name: Reaper's Grip
description: Kill the weakest first.
kind: enchantment
unique: true
slots: [hand]
favours: [strength, intellect]
when: kill
heal: 20
mana: 30
