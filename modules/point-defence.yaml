name: Point defence
description: Shoots down shells and rockets that land near it.
kind: point-defence
cost: 13
mass: 2
power: -2
stops: 30
range: 3
reload: 2
