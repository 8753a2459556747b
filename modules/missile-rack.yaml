name: Missile rack
description: A missile a minute, at any place on the map. Point defence wears it down.
kind: silo
tier: 3
cost: 500
mass: 400
power: -12
damage: 320
splash: 4
reload: 60
shotSpeed: 12
