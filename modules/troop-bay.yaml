name: Troop bay
description: Carries six cells of units.
kind: transport
cost: 40
mass: 5
power: -1
capacity: 6
heaviest: 200
