name: Siege
description: Tanks hold a line while mortars behind them shell what they see.
opening: [post, screen, worker, worker, worker, worker, worker]
units:
  post:
    extends: hq
    add:
      - while owned(design(worker)) < 14 order produce(design(worker))
      - team.go = owned(design(gun)) >= 4 or team.go and owned(design(gun)) > 1
  worker:
    extends: worker
    add:
      - while rank == 2 and owned(design(factory)) == 0 and owned(design(worker)) > 9:
          - order plan(design(factory), site(design(factory), home))
      - while rank == 0 and owned(design(screen)) >= 5 and owned(design(lab)) == 0:
          - order plan(design(lab), site(design(lab), home))
      - while rank == 1 and tier > 1 and owned(design(depot)) < 1 + ticks / (20 * 480) order expand()
  factory:
    extends: factory
    add:
      - while tier > 1 and owned(design(gun)) < owned(design(screen)) order produce(design(gun))
      # It stops at five tanks, to save for the lab.
      - while ore > 190 and (owned(design(screen)) < 5 or tier > 1) order produce(design(screen))
  screen:
    extends: light-tank
    add:
      - pintle-gun
      - volley
      - while team.go order attackMove(enemyBase)
  gun:
    extends: mortar
    add:
      # Aims at where the target will be when the shell lands.
      - while enemy and mobile(enemy) and not flies(enemy) copy ahead(enemy, 2 * distance(enemy)) -> target
      - while not enemy or not mobile(enemy) copy 0 -> target
      - while team.go order attackMove(enemyBase)
