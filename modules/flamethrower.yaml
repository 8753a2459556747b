name: Flamethrower
description: Burns a whole crowd, from very close.
kind: gun
cost: 26
mass: 3
power: -2
damage: 7
range: 3
reload: 0.6
splash: 1.5
look: flame
