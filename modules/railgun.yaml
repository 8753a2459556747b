name: Railgun
description: One long shot that never misses. It needs a generator.
kind: gun
tier: 2
cost: 75
mass: 5
power: -8
damage: 75
range: 9
reload: 3.5
look: beam
color: cyan
