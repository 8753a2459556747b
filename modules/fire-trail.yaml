name: Fire trail
description: Sets the ground alight while logic writes emit, so that whatever gives chase burns.
kind: emitter
cost: 34
mass: 2
power: -2
action: fire
damage: 9
lasts: 4
reload: 0.2
range: 2
