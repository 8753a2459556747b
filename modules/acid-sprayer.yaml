name: Acid sprayer
description: Strips the armour off a few enemies, for other guns to do the rest.
kind: gun
cost: 6
mass: 1
power: -1
damage: 4
range: 5
reload: 1
splash: 1
inflicts: corroded
lasts: 4
look: flame
color: green
