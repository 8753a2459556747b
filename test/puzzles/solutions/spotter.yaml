right:
  - hawk:
      add:
        - team.prey = enemy
        - while x(here) <= 2 copy 0 -> west
        - while x(here) >= 21 copy 1 -> west
        - goal = enemy or at(west and 1 or 22, 5)
    ram:
      add:
        - goal = team.prey
  - hawk:
      add:
        - team.prey = enemy
        - goal = enemy or at(ticks / 60 % 2 * 23, 5)
    ram:
      add:
        - goal = team.prey
wrong:
  - ram:
      add:
        - while not goal copy at(random(24), random(11)) -> goal
