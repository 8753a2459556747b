name: Rockets
description: Hard, slow shots at ground or air. Fast units dodge them.
kind: gun
cost: 37
mass: 3
power: -1
damage: 26
range: 6
reload: 2
shotSpeed: 12
hits: both
