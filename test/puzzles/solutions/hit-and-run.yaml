right:
  - lancer:
      add:
        - goal = enemy
        - while reloading > 20 copy away(enemy) -> goal
  - lancer:
      add:
        - goal = enemy
        - while reloading copy away(enemy) -> goal
  - lancer:
      add:
        - goal = reloading > 25 and away(enemy) or enemy
wrong:
  - lancer:
      add:
        - order attack(enemy)
