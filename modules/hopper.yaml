name: Hopper
description: Takes in ore.
kind: depot
cost: 60
mass: 40
power: -2
