name: Crucible
description: Makes ore slowly, for ever, and far from any fight.
kind: synthesizer
tier: 3
cost: 380
mass: 200
power: -10
rate: 3
