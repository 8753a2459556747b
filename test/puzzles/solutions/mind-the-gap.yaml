right:
  - mouse:
      add:
        - next = nearest(enemies, x(it) >= x(here))
        - gap = 55 - sum(enemies, y(it), x(it) == x(next))
        - goal = at(x(here), gap)
        - while not next copy at(23, y(here)) -> goal
  - mouse:
      add:
        - next = nearest(enemies, x(it) >= x(here))
        - gap = 55 - sum(enemies, y(it), x(it) == x(next))
        - goal = next and at(x(here) + (gap == y(here)), gap) or at(23, y(here))
  - mouse:
      add:
        - next = nearest(enemies, x(it) >= x(here))
        - goal = next and at(x(here), 55 - sum(enemies, y(it), x(it) == x(next))) or at(23, y(here))
wrong:
  - mouse:
      add:
        - goal = at(23, y(here))
  - mouse:
      add:
        - order move(at(23, y(here)))
