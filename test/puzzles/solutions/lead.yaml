right:
  - mortar:
      modules:
        - { use: tube, hold: wait }
        - guess = ahead(enemy, 4 * distance(enemy))
        - target = ahead(enemy, 4 * distance(target or guess))
        - wait = ticks < 15
  - mortar:
      modules:
        - { use: tube, hold: wait }
        - target = ahead(enemy, 4 * distance(target or enemy))
        - wait = ticks < 12
wrong:
  - mortar:
      modules:
        - { use: tube, hold: wait }
        - target = ahead(enemy, 4 * distance(enemy))
        - wait = ticks < 15
