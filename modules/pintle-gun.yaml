name: Pintle gun
description: A token gun against aircraft. It costs little but its slot.
kind: gun
cost: 6
damage: 3
range: 6
reload: 0.8
hits: air
look: tracer
color: white
mass: 0.5
