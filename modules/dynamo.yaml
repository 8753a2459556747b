name: Dynamo
description: Power for one hungry module.
kind: generator
cost: 15
mass: 2
power: 6
