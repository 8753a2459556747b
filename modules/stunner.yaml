name: Stunner
description: Stops one unit dead for a moment, whatever its size.
kind: gun
tier: 2
cost: 48
mass: 2
power: -2
damage: 6
range: 7
reload: 4
inflicts: stunned
lasts: 1.5
hits: both
look: pulse
color: cyan
