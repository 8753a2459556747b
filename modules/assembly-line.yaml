name: Assembly line
description: Makes units quickly.
kind: factory
cost: 120
mass: 80
power: -10
rate: 12
