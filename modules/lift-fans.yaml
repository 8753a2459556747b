name: Lift fans
description: Fly a fortress.
kind: engine
drive: air
tier: 3
cost: 88
mass: 6
power: -8
speed: 2.6
thrust: 90
lifts: 130
