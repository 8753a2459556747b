name: Fortress
description: Walls itself in with bastions, and comes out late with tanks.
opening: [keep, mason, worker, worker, worker, worker, worker]
units:
  keep:
    # Machine guns hardly scratch this armour, so it outlasts an army that comes at once.
    extends: hq
    hp: 1200
    armor: 4
    sight: 8
    modules: [hopper, workbench, machine-gun, machine-gun, machine-gun]
    add:
      - team.front = toward(enemyBase, 7)
      - while owned(design(mason)) == 0 order produce(design(mason))
      - while owned(design(worker)) < 10 order produce(design(worker))
      - while owned(design(bastion)) >= 3 order produce(design(knight))
  mason:
    extends: worker
    add:
      # A plan waits for its ore, and site finds room near a place.
      - while owned(design(bastion)) < 3:
          - order plan(design(bastion), site(design(bastion), team.front))
      - else while owned(design(flak-tower)) < 2:
          - order plan(design(flak-tower), site(design(flak-tower), home))
  knight:
    extends: light-tank
    add:
      - volley
      - state garrison:
          - while owned(design(knight)) > 10 go sally
      - state sally:
          - order attackMove(enemyBase)
