right:
  - tug:
      add:
        - state search:
            - goal = enemy or at(23, y(here))
            - spot = here
            - while distance(enemy) <= 2 go fetch
        - state fetch:
            - goal = home
            - while distance(home) <= 2 go load
        - state load:
            - while elapsed > 40 go back
        - state back:
            - goal = spot
  - tug:
      add:
        - while not spot and distance(enemy) <= 2 copy here -> spot
        - while spot and distance(home) <= 2 copy n + 1 -> n
        - goal = n > 44 and spot or spot and home or enemy or at(23, y(here))
