name: 4. Counters
description: What beats what, and why.
next: tutorial-5
hunt: true
terrain: |
  ^^^^^.........######..............^^^^^^^.......
  ^^^............####................^^^^^........
  ................................................
  ................................................
  ................................................
  ..............................##................
  .............................####...............
  .............................####...............
  .............................####...............
  ..............................##................
  ................................................
  ................................................
  ~~~...........^^^...............................
  ~~~~~~.......^^^^^..........................####
designs:
  raider: { extends: raider, description: This one does not run home., modules: [wheels, machine-gun] }
  gunship: { extends: gunship, description: This one does not run home., hp: 150, modules: [rotor, autocannon] }
units:
  - { unit: light-tank, player: 1, at: [[8, 6], [8, 7]] }
objectives:
  - text: Destroy the raiders
    message: Armour comes off every hit, so many small hits do little. Your two tanks need no orders; {army} selects them so that you can watch. {enemyDesigns} shows each enemy design that you have seen.
    units: [{ unit: raider, player: 2, at: [[40, 3], [41, 4], [42, 3], [42, 5]], order: { attackMove: [8, 6] } }]
    lose: raider
    player: 2
    count: 4
  - text: Burn the rocketeers
    message: A crowd of rocketeers would beat your tanks, but splash beats crowds. Take everything with {army}, find them with {enemy} once they come, and {attackMove}.
    units:
      - { unit: scorcher, player: 1, at: [10, 5], block: [1, 4] }
      - { unit: rocketeer, player: 2, at: [44, 3], block: [2, 3], order: { attackMove: [10, 6] } }
    destroy: rocketeer
  - text: Shoot down the gunships
    message: Cannon and flame cannot aim at aircraft. Keep the flak trucks, the X, near the rest.
    units:
      - { unit: flak-truck, player: 1, at: [[7, 5], [7, 8]] }
      - { unit: gunship, player: 2, at: [[46, 6], [46, 8]], order: { attackMove: [7, 6] } }
    destroy: gunship
  - text: Shell the turrets
    message: Two wait behind the rock. Mortars, the A, lob shells further than they see. Park the scout, the s, over the rock to spot, and {attackMove} the mortars at them.
    units:
      - { unit: mortar, player: 1, at: [[12, 6], [12, 8], [11, 7]] }
      - { unit: scout, player: 1, at: [14, 7] }
      - { unit: turret, player: 2, at: [[35, 5], [35, 8]] }
    destroy: turret
