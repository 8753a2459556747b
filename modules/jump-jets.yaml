name: Jump jets
description: Throw a light unit over cliffs, walls and the last few cells.
kind: jump
cost: 8
mass: 1
power: -2
range: 7
reload: 8
lifts: 15
