name: Mortar
description: Lobs shells over rock, further than it can see.
kind: gun
tier: 2
cost: 70
mass: 9
power: -2
damage: 48
range: 13
minRange: 4
reload: 3.5
shotSpeed: 9
splash: 1.5
lobbed: true
look: shell
color: orange
