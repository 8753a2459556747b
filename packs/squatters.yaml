name: Squatters
description: Never attacks a base. It takes the points, and sits on them until the score wins.
opening: [camp, factory, brawler, worker, worker, worker]
units:
  camp:
    extends: hq
    add:
      - while owned(design(worker)) < 13 order produce(design(worker))
      # One unit decides for all: the nearest point that is not ours, unless we hold most of them.
      - while 2 * count(points, holder(it) == 1) <= count(points):
          - team.post = nearest(points, holder(it) < 1)
      - while enemy and armed(enemy) copy enemy -> team.alarm
      - while not enemy copy 0 -> team.alarm
  factory:
    extends: factory
    add:
      - while ore > 170 or team.alarm or owned(design(worker)) >= 13:
          - while owned(design(tank)) <= owned(design(brawler)) order produce(design(tank))
          - order produce(design(brawler))
  tank: { extends: light-tank, add: [volley, squat] }
  brawler: { extends: brawler, add: [squat] }
modules:
  # A circuit is logic that several designs use.
  squat:
    kind: circuit
    logic:
      - while team.alarm:
          - order attackMove(home)
      - else while ticks > 20 * 160 and distance(team.post) > 2:
          - order attackMove(team.post)
