name: Ambush
description: Opens with an army in place of an economy, and strikes before the enemy has one.
# A depot is half the price of an HQ, and keeps a side in. This one also makes units.
opening: [camp, worker, worker, worker, bandit, bandit, bandit, bandit, bandit, bandit]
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
      # Workers, and never a building while anything else is in range.
      - target = lowest(enemies, hp(it), distance(it) <= 4 and not flies(it))
