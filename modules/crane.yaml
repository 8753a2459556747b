name: Crane
description: Raises buildings.
kind: builder
cost: 2
mass: 2
power: -1
rate: 10
