name: Arc coil
description: Lightning that leaps from one enemy to three more, if they stand close.
kind: gun
tier: 2
cost: 82
mass: 3
power: -5
damage: 14
chain: 3
range: 5
reload: 1.3
hits: both
look: arc
