name: Outriggers
description: Anchor a unit, and its guns reach four cells further, or less if it is heavy.
kind: deploy
tier: 2
cost: 10
mass: 4
takes: 1
range: 4
steadies: 32
