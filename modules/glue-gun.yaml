name: Glue gun
description: Halves the speed of all that it splashes, so that they can neither run nor chase.
kind: gun
cost: 35
mass: 2
damage: 5
range: 6
reload: 2
shotSpeed: 24
splash: 1.5
inflicts: slowed
lasts: 1.5
look: shell
color: violet
