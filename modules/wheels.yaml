name: Wheels
description: Fast under a light load.
kind: engine
cost: 9
mass: 1
power: -1
speed: 4.5
thrust: 10
