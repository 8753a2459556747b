name: Ambush
description: Opens with an army in place of an economy, and strikes as soon as that wakes.
# The camp takes ore and makes units, for less than half the price of an HQ.
opening: [camp, worker, worker, worker, bandit, bandit, bandit, bandit, bandit]
units:
  camp:
    shape: "[CC]"
    hp: 300
    sight: 6
    modules:
      - hopper
      - workbench
      - order produce(design(bandit))
  bandit:
    glyph: b
    hp: 90
    sight: 7
    modules:
      - wheels
      - machine-gun
      - machine-gun
      - order attackMove(enemyBase)
      # The weakest in range, which is a worker before a building.
      - target = lowest(enemies, hp(it), distance(it) <= 4 and not flies(it))
