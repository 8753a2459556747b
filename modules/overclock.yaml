name: Overclock
description: Doubles the rate of fire for four seconds, and costs a fifth of the unit's hit points.
kind: burst
tier: 2
cost: 9
power: -1
condition: frenzied
on: friends
lasts: 4
reload: 20
wear: 20
when: firing
