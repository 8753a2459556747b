name: Afterburner
description: Three seconds at twice the speed, to close in or to get away.
kind: burst
cost: 12
mass: 1
power: -1
condition: hasted
on: friends
lasts: 3
reload: 15
when: closing
