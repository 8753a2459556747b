name: Fortress
description: Walls itself in with bastions, and comes out late with tanks.
opening: [keep, bastion, mason, worker, worker, worker]
units:
  keep:
    extends: hq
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
  # Armour comes off every hit, so machine guns hardly scratch this one.
  bastion: { extends: bastion, armor: 5 }
  knight:
    extends: light-tank
    add:
      - volley
      - state garrison:
          - while owned(design(knight)) > 10 go sally
      - state sally:
          - order attackMove(enemyBase)
