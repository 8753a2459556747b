name: Demolition charge
description: Blows its unit up, with the enemies round it, when logic writes detonate or the unit is killed. Buildings take a third.
kind: self-destruct
cost: 10
mass: 2
damage: 90
splash: 2
onDeath: true
arms: 3
toBuildings: 33
