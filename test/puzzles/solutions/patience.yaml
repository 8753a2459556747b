right:
  - sniper:
      modules:
        - { use: rifle, hold: wait }
        - cover
        - wait = type(enemy) != design(marshal)
        - target = enemy
  - sniper:
      modules:
        - { use: rifle, hold: wait }
        - cover
        - target = nearest(enemies, not armed(it))
        - wait = not target
wrong:
  - sniper:
      modules:
        - { use: rifle, hold: wait }
        - cover
        - wait = type(enemy) != design(marshal)
