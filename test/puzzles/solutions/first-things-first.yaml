right:
  - turret:
      add:
        - target = lowest(enemies, 100 * distance(it) / speed(it))
  - turret:
      add:
        - target = lowest(enemies, 100 * (distance(it) - 1) / speed(it))
  - turret:
      add:
        - target = highest(enemies, 100 * speed(it) / distance(it))
wrong:
  - turret:
      add:
        - target = highest(enemies, speed(it))
  - turret:
      add:
        - target = lowest(enemies, distance(it) / speed(it))
