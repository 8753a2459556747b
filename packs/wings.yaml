name: Wings
description: Hides behind bastions until it has a lab, and then flies over everything.
opening: [tower, mason, worker, worker, worker, worker, worker]
units:
  tower:
    # Machine guns hardly scratch this armour, so it outlasts an army that comes at once.
    extends: hq
    hp: 1200
    armor: 4
    sight: 8
    modules: [hopper, workbench, machine-gun, machine-gun, machine-gun]
    add:
      - team.front = toward(enemyBase, 5)
      - while owned(design(mason)) == 0 order produce(design(mason))
      - while owned(design(worker)) < 12 order produce(design(worker))
      - while tier > 1 order produce(design(hawk))
  mason:
    extends: worker
    add:
      # A build order is a chain of conditions.
      - while owned(design(bastion)) < 2:
          - order plan(design(bastion), site(design(bastion), team.front))
      - else while owned(design(lab)) < 1:
          - order plan(design(lab), site(design(lab), home))
      - else while owned(design(hangar)) < 1:
          - order plan(design(hangar), site(design(hangar), home))
  hangar: { extends: factory, add: [order produce(design(hawk))] }
  hawk:
    extends: gunship
    add:
      # First whatever can shoot back.
      - target = lowest(enemies, hp(it), canHit(it, self))
      - while owned(design(hawk)) > 4 order attackMove(enemyBase)
