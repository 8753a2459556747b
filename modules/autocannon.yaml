name: Autocannon
description: A quick gun that can also aim at aircraft.
kind: gun
cost: 44
mass: 3
power: -2
damage: 7
range: 5
reload: 0.55
hits: both
look: tracer
color: orange
