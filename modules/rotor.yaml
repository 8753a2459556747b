name: Rotor
description: Lifts a gun into the air.
kind: engine
drive: air
tier: 2
cost: 42
mass: 1
power: -3
speed: 4
thrust: 18
lifts: 30
