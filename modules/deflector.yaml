name: Deflector
description: Stops one hit every few seconds, be it a shell or a pellet.
kind: shield
cost: 19
mass: 1
power: -2
capacity: 80
recharge: 400
delay: 2.5
brittle: true
