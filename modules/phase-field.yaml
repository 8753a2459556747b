name: Phase field
description: Nothing can harm those round it, for a moment that is best chosen well.
kind: burst
tier: 3
cost: 52
mass: 4
power: -4
condition: phased
on: friends
radius: 2
lasts: 3
reload: 30
when: badly-hurt
