name: Drone bay
description: Two drones that fly at the enemy, draw its fire, and are replaced for nothing.
kind: drone-bay
tier: 2
cost: 25
mass: 6
power: -2
launches: gnat
count: 2
range: 11
rebuild: 15
