name: Outriggers
description: Anchor a unit, and its guns reach three cells further.
kind: deploy
tier: 2
cost: 30
mass: 4
takes: 1.5
range: 3
