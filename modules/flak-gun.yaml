name: Flak gun
description: Bursts among aircraft. It cannot aim at the ground.
kind: gun
cost: 24
mass: 3
power: -2
damage: 18
range: 8
reload: 0.7
splash: 1.5
hits: air
look: pulse
color: white
