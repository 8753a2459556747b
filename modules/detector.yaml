name: Detector
description: Shows what is cloaked, jammed, in smoke or in a forest, and mines.
kind: aura
cost: 12
mass: 0.5
power: -1
condition: exposed
on: enemies
radius: 9
