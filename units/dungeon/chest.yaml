description: It probably holds something.
shape: "[══]"
hp: 10
sight: 0
modules:
  - { use: loot, chance: 35, items: 1 }
  - { use: loot, chance: 10, items: 1, finds: supply }
