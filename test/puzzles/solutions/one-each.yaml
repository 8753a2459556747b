right:
  - bee:
      modules:
        - wings
        - { use: sting, hold: far }
        - while not target and not reloading copy nearest(enemies, not targeting(it)) -> target
        - goal = target
        - far = distance(target) > 2
  - bee:
      add:
        - target = not reloading and nearest(enemies, not targeting(it))
        - goal = target
wrong:
  - bee:
      add:
        - goal = enemy
