name: Welder
description: Quick repairs, from a few cells off.
kind: repair
cost: 50
mass: 3
power: -3
rate: 12
range: 3
