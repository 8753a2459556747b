name: Hover skirt
description: Crosses water.
kind: engine
drive: hover
cost: 11
mass: 1
power: -3
speed: 4.2
thrust: 11
