right:
  - works:
      add:
        - reach = reach + 1
        - while doing(self, produce):
            - reach = 0
        - else while count(enemies, not flies(it) and distance(it) <= reach) > owned(design(mole)):
            - order produce(design(mole))
        - else while count(enemies, flies(it) and distance(it) <= reach) > owned(design(dart)):
            - order produce(design(dart))
  - works:
      add:
        - next = nearest(enemies, not targeting(it))
        - while next and not queued copy wait + 1 -> wait
        - while queued copy 0 -> wait
        - while wait > 1 order produce(flies(next) and design(dart) or design(mole))
wrong:
  - works:
      add:
        - while count(enemies, not flies(it)) > owned(design(mole)) order produce(design(mole))
        - while count(enemies, flies(it)) > owned(design(dart)) order produce(design(dart))
  - works:
      add:
        - order produce(flies(enemy) and design(dart) or design(mole))
