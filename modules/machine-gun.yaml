name: Machine gun
description: Shreds light units, and barely scratches armour.
kind: gun
cost: 21
mass: 2
power: -1
damage: 5
range: 4
reload: 0.4
look: tracer
