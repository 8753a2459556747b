name: Nanites
description: Mend their own unit, even in a fight.
kind: regenerator
cost: 11
mass: 1
power: -1
rate: 6
