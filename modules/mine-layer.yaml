name: Mine layer
description: Lays a mine, at its price, while logic writes lay, but not within 3 cells of an enemy.
kind: mine-layer
cost: 30
mass: 3
power: -1
lays: mine
reload: 2
range: 6
rate: 18
clearance: 3
