name: Jammer
description: Hides the friends round it from afar, until they fire. It cannot hide itself.
kind: aura
tier: 2
cost: 18
mass: 2
power: -3
condition: veiled
on: friends
radius: 4
