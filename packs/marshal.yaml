name: Marshal
description: Grows without a pause, meets each raid with its whole army, and attacks when that is large.
opening: [command, factory, worker, worker, worker, worker, worker, worker]
units:
  command:
    extends: hq
    add:
      - alarm
      - while owned(design(worker)) < 12 + 6 * owned(design(depot)) and owned(design(worker)) < 26:
          - order produce(design(worker))
      - else while ore > 250:
          - order produce(design(lancer))
      - army = owned(design(lancer))
      - team.go = army >= 20 or team.go and army > 8
      - team.camp = ticks > 20 * 175 and army > 7 and nearest(points, holder(it) < 1) or toward(enemyBase, 7)
  depot: { extends: depot, add: [alarm] }
  worker:
    extends: worker
    add:
      - while rank == 0 and ore > 350 order plan(design(factory), site(design(factory), home))
      - while rank == 1 and owned(design(depot)) < ticks / (20 * 200) order expand()
  factory:
    extends: factory
    add:
      - while ore > 150 order produce(design(lancer))
  lancer:
    glyph: L
    hp: 140
    sight: 7
    modules:
      - wheels
      - laser
      - standoff
      - volley
      - while ticks < team.until:
          - order attackMove(team.trouble)
      - else while team.go:
          - order attackMove(enemyBase)
      - else while distance(team.camp) > 3:
          - order attackMove(team.camp)
modules:
  alarm:
    kind: circuit
    logic:
      - while count(enemies, armed(it)) > 0:
          - team.trouble = here
          - team.until = ticks + 100
