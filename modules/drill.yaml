name: Drill
description: Digs ore and carries it home.
kind: harvester
cost: 23
mass: 2
power: -1
capacity: 15
rate: 1.5
