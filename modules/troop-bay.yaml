name: Troop bay
description: Carries six small units.
kind: transport
cost: 40
mass: 5
power: -1
capacity: 6
