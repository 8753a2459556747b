name: Hornets
description: Fast lasers that hunt workers, keep their distance, and go home to be mended.
opening: [hive, factory, worker, worker, worker, worker, worker]
units:
  hive:
    extends: hq
    add:
      - while owned(design(hornet)) >= 2 and owned(design(worker)) < 12 order produce(design(worker))
  factory:
    extends: factory
    add:
      - while owned(design(hornet)) < 2 or ore > 140 or owned(design(worker)) >= 12 order produce(design(hornet))
  hornet:
    extends: cutter
    add:
      - state gather:
          - while owned(design(hornet)) > 4 go hunt
      - state hunt:
          - order attackMove(enemyBase)
          # The unarmed first, and of those the weakest.
          - target = lowest(enemies, hp(it) + 1000 * (armed(it) or not mobile(it)), distance(it) <= range(self))
          - while health < 35 go mend
      - state mend:
          - order move(home)
          - while health == 100 go gather
