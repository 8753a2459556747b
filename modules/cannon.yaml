name: Cannon
description: A heavy shell that goes through armour.
kind: gun
cost: 57
mass: 6
power: -3
damage: 30
range: 6
reload: 1.5
shotSpeed: 20
look: shell
