name: Workbench
description: Makes units slowly.
kind: factory
cost: 60
mass: 20
power: -3
rate: 6
