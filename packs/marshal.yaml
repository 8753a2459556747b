name: Marshal
description: Grows without a pause, meets each raid with its whole army, and attacks when that is large.
opening: [command, factory, worker, worker, worker, worker, worker, worker]
units:
  command:
    extends: hq
    add:
      - alarm
      # Workers wait for the first two fighters.
      - while owned(design(trooper)) >= 2 and owned(design(worker)) < min(26, 12 + 6 * owned(design(depot))):
          - order produce(design(worker))
      - else while ore > 250:
          - order produce(design(trooper))
      # The whole army goes by these cells: whether to attack, and where to wait.
      - army = owned(design(trooper))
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
      - while ore > 150 or owned(design(trooper)) < 2 order produce(design(trooper))
  trooper:
    glyph: t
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
  # A building that sees an armed enemy calls the army for five seconds.
  alarm:
    kind: circuit
    logic:
      - while count(enemies, armed(it)) > 0:
          - team.trouble = here
          - team.until = ticks + 100
