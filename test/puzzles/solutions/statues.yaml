right:
  - thief:
      add:
        - while enemy:
            - goal = here
            - lair = offset(enemy, 0, 0)
        - else while distance(lair) > 3:
            - goal = lair
        - else:
            - emit = 1
  - thief:
      add:
        - while enemy copy offset(enemy, 0, 0) -> lair
        - goal = not enemy and lair
        - emit = distance(lair) <= 3
  - thief:
      add:
        - goal = not enemy and enemyBase
        - emit = distance(enemyBase) <= 3
wrong:
  - thief:
      add:
        - while enemy copy offset(enemy, 0, 0) -> lair
        - goal = lair
        - emit = distance(lair) <= 3
  - thief:
      add:
        - while enemy copy enemy -> lair
        - goal = not enemy and lair
        - emit = distance(lair) <= 3
