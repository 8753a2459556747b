right:
  - sapper:
      add:
        - goal = distance(enemy) > 4 and enemy or here
        - while distance(nearest(shots)) <= 3 copy away(nearest(shots)) -> goal
  - sapper:
      add:
        - goal = distance(nearest(shots)) <= 2 and away(nearest(shots)) or distance(enemy) > 4 and enemy
wrong:
  - sapper:
      add:
        - goal = enemy
  - sapper:
      add:
        - goal = distance(enemy) > 4 and enemy or offset(here, random(3) - 1, random(3) - 1)
