description: The dead were buried with their things.
shape: |
  ┌++┐
  └──┘
hp: 20
sight: 0
modules:
  - { use: loot, chance: 30, items: 1 }
  - { use: loot, chance: 20, items: 1, finds: rare }
