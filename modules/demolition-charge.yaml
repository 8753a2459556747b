name: Demolition charge
description: Blows its unit up, with the enemies round it, when logic writes detonate.
kind: self-destruct
cost: 18
mass: 3
damage: 90
splash: 2
