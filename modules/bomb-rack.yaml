name: Bomb rack
description: Drops a bomb beside its unit while logic writes emit.
kind: emitter
tier: 2
cost: 28
mass: 5
action: blast
damage: 70
splash: 1.5
reload: 5
range: 1.5
