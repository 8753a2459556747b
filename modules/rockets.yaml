name: Rockets
description: Hard, slow shots at ground or air. Fast units dodge them.
kind: gun
cost: 54
mass: 3
power: -1
damage: 29
range: 6
reload: 2.5
shotSpeed: 12
hits: both
look: rocket
