name: Rush
description: Sends each raider at the enemy as soon as it is made. The smallest pack that plays.
# Fewer workers than usual, which leaves more ore for the first raiders.
opening: [nest, worker, worker, worker]
units:
  nest: { extends: hq, add: [order produce(design(biter))] }
  biter: { extends: raider, add: [order attackMove(enemyBase)] }
