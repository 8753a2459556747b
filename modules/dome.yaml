name: Dome
description: One shield for every friend within three cells.
kind: shield
tier: 2
cost: 68
mass: 6
power: -6
capacity: 220
recharge: 25
delay: 4
covers: 3
