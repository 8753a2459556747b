name: Salvo pod
description: Four rockets at once, and then a long wait.
kind: gun
cost: 79
mass: 3
power: -1
damage: 22
range: 7
reload: 0.15
magazine: 4
refill: 10
shotSpeed: 16
look: rocket
color: red
