name: Cloak
description: Hides a unit until it fires, or an enemy is within three cells.
kind: cloak
tier: 2
cost: 18
mass: 2
power: -3
seenWithin: 3
delay: 4
