name: Warp core
description: Takes all of your units near it to any place that your team sees. They land dazed.
kind: jump
tier: 3
cost: 260
mass: 20
power: -10
range: 128
reload: 60
carries: 4
dazes: 2
to: nowhere
