name: Test rig
description: Researches tier 2.
kind: lab
cost: 300
mass: 40
power: -6
unlocks: 2
research: 45
