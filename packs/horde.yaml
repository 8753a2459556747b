name: Horde
description: Takes field after field, and floods the map with cheap bulk.
opening: [hall, worker, worker, worker, worker, worker, worker, worker, worker, worker]
units:
  hall:
    extends: hq
    add:
      - while owned(design(worker)) < 10 + 7 * owned(design(depot)) order produce(design(worker))
      - team.go = owned(design(grunt)) >= 18 or team.go and owned(design(grunt)) > 6
  worker:
    extends: worker
    add:
      # The oldest worker builds, and the next one expands.
      - while rank == 0 and (owned(design(pit)) == 0 or ore > 400):
          - order plan(design(pit), site(design(pit), home))
      - while rank == 1 and owned(design(depot)) < ticks / (20 * 130) order expand()
  pit:
    extends: factory
    add:
      - while ore > 120 + cost(design(depot)) * (owned(design(grunt)) > 6) order produce(design(grunt))
  grunt:
    glyph: g
    hp: 170
    sight: 6
    modules:
      - legs
      - machine-gun
      - acid-sprayer # eats the armour that a machine gun cannot
      - pintle-gun
      - while team.go order attackMove(enemyBase)
