right:
  - drone:
      add:
        - field = nearest(fields)
        - if 1 copy x(here) < 12 -> west
        - while rank == 0 copy west and at(22, 5) or at(1, 5) -> team.front
        - while doing(self, build):
            - looks = 0
        - else while not field:
            - while doing(self, idle) or not looks:
                - looks = 1
                - order move(at(west and 2 + random(9) or 21 - random(9), 2 + random(7)))
        - else while not owned(design(hive)):
            - order build(design(hive), site(design(hive), field))
        - else while owned(design(guard)) >= 2 and not owned(design(forge)) and ore >= cost(design(forge)):
            - order build(design(forge), site(design(forge), home))
        - else while doing(self, idle) or doing(self, move):
            - order harvest(field)
    hive:
      add:
        - team.base = self
        - while owned(design(drone)) < 3:
            - order produce(design(drone))
        - else while owned(design(guard)) < 2 + ticks / 400:
            - order produce(design(guard))
        - else while tier == 2:
            - order produce(design(sieger))
    guard:
      modules:
        - legs
        - stinger
        - stinger
        - order attackMove(nearest(enemies, flies(it)) or offset(team.base, rank % 3 - 1, 2))
    sieger:
      modules:
        - legs
        - mortar
        - mast
        - order attackMove(enemyBase or team.front)
wrong:
  - drone:
      add:
        - field = nearest(fields)
        - if 1 copy x(here) < 12 -> west
        - while rank == 0 copy west and at(22, 5) or at(1, 5) -> team.front
        - while doing(self, build):
            - looks = 0
        - else while not field:
            - while doing(self, idle) or not looks:
                - looks = 1
                - order move(at(west and 2 + random(9) or 21 - random(9), 2 + random(7)))
        - else while not owned(design(hive)):
            - order build(design(hive), site(design(hive), field))
        - else while owned(design(guard)) >= 0 and not owned(design(forge)) and ore >= cost(design(forge)):
            - order build(design(forge), site(design(forge), home))
        - else while doing(self, idle) or doing(self, move):
            - order harvest(field)
    hive:
      add:
        - team.base = self
        - while owned(design(drone)) < 3:
            - order produce(design(drone))
        - else while owned(design(guard)) < 0:
            - order produce(design(guard))
        - else while tier == 2:
            - order produce(design(sieger))
    guard:
      modules:
        - legs
        - order attackMove(nearest(enemies, flies(it)) or offset(team.base, rank % 3 - 1, 2))
    sieger:
      modules:
        - legs
        - mortar
        - mast
        - order attackMove(enemyBase or team.front)
  - drone:
      add:
        - field = nearest(fields)
        - if 1 copy x(here) < 12 -> west
        - while rank == 0 copy west and at(22, 5) or at(1, 5) -> team.front
        - while doing(self, build):
            - looks = 0
        - else while not field:
            - while doing(self, idle) or not looks:
                - looks = 1
                - order move(at(west and 2 + random(9) or 21 - random(9), 2 + random(7)))
        - else while not owned(design(hive)):
            - order build(design(hive), site(design(hive), field))
        - else while owned(design(guard)) >= 2 and not owned(design(forge)) and ore >= cost(design(forge)):
            - order build(design(forge), site(design(forge), home))
        - else while doing(self, idle) or doing(self, move):
            - order harvest(field)
    hive:
      add:
        - team.base = self
        - while owned(design(drone)) < 3:
            - order produce(design(drone))
        - else while owned(design(guard)) < 2 + ticks / 400:
            - order produce(design(guard))
        - else while tier == 2:
            - order produce(design(sieger))
    guard:
      modules:
        - legs
        - stinger
        - stinger
        - order attackMove(nearest(enemies, flies(it)) or offset(team.base, rank % 3 - 1, 2))
    sieger:
      modules:
        - legs
        - stinger
        - stinger
        - plate
        - order attackMove(enemyBase or team.front)
