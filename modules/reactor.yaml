name: Reactor
description: Power for a battery of guns.
kind: generator
tier: 3
cost: 20
mass: 5
power: 18
