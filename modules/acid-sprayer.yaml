name: Acid sprayer
description: Strips the armour off a few enemies, for other guns to do the rest.
kind: gun
cost: 7
mass: 1
power: -1
damage: 3
range: 4
reload: 1
splash: 1
inflicts: corroded
lasts: 4
look: flame
color: green
