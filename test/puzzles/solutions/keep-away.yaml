right:
  - runner:
      add:
        - while distance(enemy) < 5 copy away(enemy) -> goal
  - runner:
      add:
        - while distance(enemy) < 4 copy away(enemy) -> goal
  - runner:
      add:
        - while distance(enemy) < 6 copy away(enemy) -> goal
wrong:
  - runner:
      add:
        - goal = enemy
  - runner:
      add:
        - goal = at(0, 0)
