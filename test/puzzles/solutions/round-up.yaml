right:
  - catcher:
      add:
        - goal = enemy
  - catcher:
      add:
        - order attack(enemy)
