name: Saw
description: Cuts faster than any gun, but only what it touches.
kind: gun
cost: 24
mass: 3
power: -2
damage: 12
range: 1.5
reload: 0.5
look: arc
color: yellow
