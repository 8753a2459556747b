name: Wrench
description: Slow repairs, from right beside.
kind: repair
cost: 3
mass: 1
rate: 3
