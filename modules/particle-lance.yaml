name: Particle lance
description: A beam through every enemy in a line.
kind: gun
tier: 3
cost: 105
mass: 12
power: -12
damage: 70
penetrates: true
range: 10
reload: 2
look: beam
color: violet
