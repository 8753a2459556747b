name: Radar
description: Sees four cells further.
kind: sensor
cost: 15
mass: 0.5
power: -1
sight: 4
