description: It probably holds something.
shape: "[══]"
hp: 10
sight: 0
modules:
  - { use: loot, chance: 50 }
