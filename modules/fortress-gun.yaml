name: Fortress gun
description: Outranges all of tier 1, and is far too heavy to carry.
kind: gun
cost: 92
mass: 400
power: -6
damage: 34
range: 8
reload: 1.3
shotSpeed: 30
look: shell
color: yellow
