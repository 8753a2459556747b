name: Waves
description: Makes workers, then rippers, which wait until there are enough to attack together.
opening: [base, worker, worker, worker, worker, worker, worker, worker, worker]
units:
  base:
    extends: hq
    add:
      # The first order that can be given wins, since produce does nothing while there is a queue.
      - while owned(design(worker)) < 8 order produce(design(worker))
      - order produce(design(ripper))
  # With the id of one of the game's units, it takes that one's place in this pack.
  ripper:
    extends: ripper
    add:
      - state gather:
          - while count(friends, doing(it, idle) and armed(it)) >= 7 or count(friends, doing(it, attackMove)) >= 2 go attack
      - state attack:
          - order attackMove(enemyBase)
