name: Plating
description: Turns rapid fire aside.
kind: armour
cost: 7
mass: 5
armor: 2
hp: 40
