name: HQ
description: Takes ore, makes units slowly, and mends those near it.
key: h
shape: |
  ╔════╗
  ║ HQ ║
  ╚════╝
hp: 1500
armor: 2
sight: 12
opening: 1
modules: [hopper, workbench, welder]
