name: Heat ray
description: Feeble at first, and terrible after six seconds on one unit.
kind: gun
tier: 2
cost: 74
mass: 4
power: -5
damage: 3
buildsUp: 3
range: 5
reload: 0.6
hits: both
look: beam
color: orange
