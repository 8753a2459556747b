name: Legs
description: Cheap, and need no power.
kind: engine
cost: 5
mass: 1
speed: 3.2
thrust: 12
