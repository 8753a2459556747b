name: Think tank
description: Researches tier 3.
kind: lab
tier: 2
cost: 400
mass: 40
power: -12
unlocks: 3
research: 60
