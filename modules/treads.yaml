name: Treads
description: Slow, and carry armour and a big gun.
kind: engine
cost: 7
mass: 3
power: -2
speed: 2.8
thrust: 28
