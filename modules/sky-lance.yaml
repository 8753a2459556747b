name: Sky lance
description: Brings down the heaviest aircraft, from beyond their guns. It needs sight of them.
kind: gun
tier: 2
cost: 41
mass: 3
power: -3
damage: 60
range: 11
reload: 1.5
piercing: true
hits: air
look: beam
color: blue
