right:
  - pruner:
      add:
        - goal = enemy
        - while distance(enemy) <= 4 copy away(enemy) -> goal
  - pruner:
      add:
        - goal = enemy
        - while distance(enemy) <= 4 copy here -> goal
        - while distance(enemy) < 4 copy away(enemy) -> goal
  - pruner:
      add:
        - goal = enemy
        - while distance(enemy) < 4 copy away(enemy) -> goal
  - pruner:
      add:
        - goal = distance(enemy) < 4 and away(enemy) or enemy
wrong:
  - pruner:
      add:
        - order attack(enemy)
  - pruner:
      add:
        - while distance(enemy) > 4 copy enemy -> goal
