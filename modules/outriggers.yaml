name: Outriggers
description: Anchor a unit, and its guns reach three cells further.
kind: deploy
tier: 2
cost: 24
mass: 4
takes: 1
range: 3
