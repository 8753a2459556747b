name: Rush
opening: [nest, worker, worker, worker] # tier 1; bought from the usual opening's worth, ore included. The rest is ore
units: # as in units/, from the match's modules
  nest: { extends: hq, add: [order produce(design(biter))] }
  biter: { extends: raider, add: [order attackMove(enemyBase)] }
modules: {} # optional; circuits only
