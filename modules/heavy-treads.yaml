name: Heavy treads
description: For the largest hulls.
kind: engine
tier: 2
cost: 17
mass: 8
power: -4
speed: 2.2
thrust: 90
