right:
  - ferret:
      add:
        - target = nearest(enemies, not flies(it) and not armor(it) and speed(it) < speed(self))
        - goal = target
  - ferret:
      add:
        - goal = nearest(enemies, canHit(self, it) and not armor(it) and speed(it) < speed(self))
wrong:
  - ferret:
      add:
        - goal = nearest(enemies, not flies(it) and not armor(it))
  - ferret:
      add:
        - goal = nearest(enemies, not armor(it) and speed(it) < speed(self))
  - ferret:
      add:
        - goal = nearest(enemies, not flies(it) and speed(it) < speed(self))
