name: Crane
description: Raises buildings.
kind: builder
cost: 9
mass: 2
power: -1
rate: 10
