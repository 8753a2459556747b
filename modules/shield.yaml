name: Shield
description: Soaks up the first hits of every fight.
kind: shield
tier: 2
cost: 15
mass: 2
power: -3
capacity: 80
recharge: 10
delay: 4
