right:
  - barge:
      add:
        - state load:
            - fare = nearest(friends, doing(it, board))
            - goal = fare
            - while passengers == 2 or passengers and not fare go cross
        - state cross:
            - while x(here) < 17:
                - order move(at(17, y(here)))
            - else:
                - order unload()
            - while not passengers go load
    trooper:
      add:
        - while travel(at(23, 5)) < 99:
            - order move(at(23, rank))
        - else:
            - order board(nearest(friends, type(it) == design(barge)))
  - barge:
      add:
        - order move(passengers < 2 and nearest(friends, x(it) < 13) or at(21, 5))
        - while x(here) >= 20 and passengers order unload()
    trooper:
      add:
        - while x(here) < 15 order board(highest(friends, maxHp(it)))
        - while x(here) >= 15 order move(at(23, rank))
wrong:
  - trooper:
      add:
        - order move(at(23, rank))
