description: The dead were buried with their things.
shape: |
  ┌++┐
  └──┘
hp: 20
sight: 0
modules:
  - { use: loot, chance: 60, items: 3 }
