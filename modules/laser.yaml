name: Laser
description: A thin beam that armour does nothing against.
kind: gun
cost: 36
mass: 2
power: -4
damage: 5
range: 5
reload: 0.4
piercing: true
look: beam
color: red
hits: both
