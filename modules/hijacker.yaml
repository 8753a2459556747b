name: Hijacker
description: Takes an enemy over, once it has hacked as much as that has hit points left.
kind: gun
tier: 2
cost: 61
mass: 3
power: -4
damage: 7
hacks: true
range: 5
reload: 0.5
look: beam
color: green
