right:
  - decoy:
      add:
        - while distance(enemy) <= 4:
            - goal = home
        - else while distance(enemy) > 5:
            - goal = enemy
        - else:
            - goal = here
  - decoy:
      add:
        - while distance(enemy) <= 4:
            - goal = home
        - else:
            - goal = enemy
  - decoy:
      add:
        - goal = distance(enemy) <= 4 and home or enemy
wrong:
  - decoy:
      add:
        - goal = enemy
        - while distance(enemy) <= 4 copy here -> goal
        - while distance(enemy) < 4 copy away(enemy) -> goal
  - decoy:
      add:
        - goal = enemy
        - while distance(enemy) <= 5 copy 1 -> seen
        - while seen copy home -> goal
