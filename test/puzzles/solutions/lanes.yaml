right:
  - mower:
      add:
        - lane = rank + (count(friends) + 1) * (corner / 2)
        - spot = at(3 * lane + 1, (corner + 1) / 2 % 2 * 10)
        - goal = lane < 8 and spot
        - while here == spot copy corner + 1 -> corner
  - mower:
      add:
        - goal = at(3 * (rank + (count(friends) + 1) * (corner / 2)) + 1, (corner + 1) / 2 % 2 * 8 + 1)
        - while here == goal copy corner + 1 -> corner
wrong:
  - mower:
      add:
        - goal = at(3 * (corner / 2) + 1, (corner + 1) / 2 % 2 * 10)
        - while distance(goal) <= 1 copy corner + 1 -> corner
  - mower:
      add:
        - while not goal copy at(random(24), random(11)) -> goal
