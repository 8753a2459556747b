name: Firebugs
description: Spends nearly everything on rolling bombs, and drives them into whatever it meets.
opening: [kiln, worker, worker, worker, worker, worker, worker]
units:
  kiln:
    extends: hq
    add:
      - while owned(design(worker)) < 6 order produce(design(worker))
      # A bomb cannot hit aircraft or hold ground, so one in four is a rocketeer.
      - while 3 * owned(design(escort)) < owned(design(bomb)) order produce(design(escort))
      - order produce(design(bomb))
      # A team cell is shared by all of a player's units.
      - team.go = owned(design(bomb)) >= 8 or team.go and owned(design(bomb)) > 2
  bomb:
    extends: firebug
    add:
      - while team.go and not enemy copy enemyBase -> goal
  escort:
    extends: rocketeer
    add:
      - while team.go order attackMove(enemyBase)
