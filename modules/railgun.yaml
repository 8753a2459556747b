name: Railgun
description: One long shot that never misses. It needs a generator, and cannot aim at what is close.
kind: gun
tier: 2
cost: 80
mass: 6
power: -8
damage: 68
range: 9
reload: 3.5
look: beam
color: cyan
minRange: 3
