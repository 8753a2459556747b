name: Camouflage
description: Hides a thing until an enemy touches it. Far too heavy to carry.
kind: cloak
cost: 3
mass: 1000
seenWithin: 1.5
