right:
  - mortar:
      add:
        - dx = x(enemy) - x(here)
        - dy = y(enemy) - y(here)
        - target = offset(enemy, dx, dy)
  - mortar:
      add:
        - target = at(2 * x(enemy) - x(here), 2 * y(enemy) - y(here))
wrong:
  - mortar:
      add:
        - target = enemy
