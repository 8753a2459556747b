name: Phalanx
description: Armour that marches as one body, shares its targets, and mends itself between fights.
opening: [forum, hoplite, hoplite, worker, worker]
units:
  forum:
    extends: hq
    armor: 4
    add:
      - while count(enemies, armed(it)) > 0 order produce(design(hoplite))
      - while owned(design(worker)) < 13 order produce(design(worker))
      - while ore > 300 order produce(design(hoplite))
      - team.go = owned(design(hoplite)) >= 9 or team.go and owned(design(hoplite)) > 3
  worker:
    extends: worker
    add:
      - while rank == 1 and owned(design(factory)) == 0 and owned(design(worker)) > 9:
          - order plan(design(factory), site(design(factory), home))
      - while rank == 0 and owned(design(depot)) < ticks / (20 * 270) order expand()
  factory:
    extends: factory
    add:
      - while ore > 190 or owned(design(worker)) >= 13 order produce(design(hoplite))
  hoplite:
    glyph: H
    hp: 140
    armor: 4
    sight: 7
    modules:
      - treads
      - cannon
      - wrench # for the one beside it
      - volley
      - while not team.go:
          - while distance(home) > 12 order move(home)
      # Whoever has run ahead of the others goes back to them.
      - else while not enemy and count(friends, armed(it)) < 3 and distance(home) > 15:
          - order hold()
      - else:
          - order attackMove(enemyBase)
