name: Siege gun
description: Shells a base from far outside it, if something spots.
kind: gun
tier: 3
cost: 135
mass: 40
power: -6
damage: 110
range: 22
minRange: 7
reload: 5
shotSpeed: 14
splash: 2.5
lobbed: true
look: shell
color: red
