name: Barrage
description: Three silos have the address of your HQ.
chart: { act: III. Final, after: [act2-audit] }
briefing: >
  The Foreman has concluded that the fault in its designs is you. Testing is over.

  It has three missile silos, and my last report gave our address. From two minutes, they will fire in turn, at the
  HQ. It can stand about five.

  Point defence wears a missile down, thirty points at a time, and a missile has 320. One unit is an ornament. A
  battery of them, right beside the HQ, is a roof. A dome helps too.

  Then go and see to the silos. They are well guarded, so the roof must last.
debriefing: >
  It has stopped raining.

  I have read the order again. "Until the design is final." It does not say who decides. I looked it up, and it is
  whoever signs the receipt.

  The receipt is on the Foreman's desk. It has been there all along. There has been nobody to sign.
hint: >
  Before anything else, design a building with no engine, as many point defences as it can power, and a dome. Put two
  or three against the HQ. Only then build an army.
par: 390
salvage: [missile-rack]
rewards: [mortar, detector]
hunt: true
terrain: |
  ##...#########......##########.#...#####################...##########.####...######.
  ##...................#......#......##########..#........................#....###....
  #.......................................####........................................
  #.......................................####.......................+++..............
  #......................^^^..............####.................++++++++++.............
  #.....................^^^^^.............####................++++++++++++............
  #....................^^^^^^^............####...............+++++++++++++............
  #....................^^^^^^^............####...............++++++++++++++...........
  .....................^^^^^^^............####................+++++++++++++...........
  .....................^^^^^^^............####................+++++++++++++...........
  .........................^^.............####.................+++++++++++............
  .......................................#####..................++++++++++............
  .......................................#####....................++++++++............
  .......................................####.......................+++++.............
  .........................................#..........................................
  ....................................................................................
  ##..................................................................................
  ##..$$..............................................................................
  ##.$$$........................~~...................^................................
  ##$$$$$.......................~~...................^^..............................#
  #.$$$$$......................~~~..................^^^^^............................#
  ..$$$$$.....................~~~~...................^^^^............................#
  ..$$$$$......................~~~...................^^^.............................#
  #.$$$$$......................~~~...................^^^.............................#
  #..$$$........................~.....................^..............................#
  #...$$..............................................................................
  #..................................................................................#
  #..................................................................................#
  #................................................................+++...............#
  ##.....................................#####....................++++++.............#
  ##.....................................####....................+++++++.............#
  #.......................................####..................+++++++++............#
  #......................^^^.............#####.................+++++++++++...........#
  #......................^^^^^............####................++++++++++++............
  #.....................^^^^^^^...........####................++++++++++++............
  ..................$$$$$^^^^^^...........####................++++++++++++............
  .................$$$$$$$^^^^^^..........####................+++++++++++++...........
  ..................$$$$$^^^^^^^..........####.................++++++++++++...........
  #.......................................#####.................++++++++++............
  #.....#.................................#####.......................+++.............
  #....###....##.....####.#........##.....#####..#.#.........###....#...#.............
  ###############....########..###############..#######..########.########.########...
designs:
  raider: { extends: raider, description: Fast and frail. It fights to the end., modules: [wheels, machine-gun] }
  launcher:
    extends: silo
    name: Silo
    description: It has your address.
    hp: 1200
    add:
      - while ticks > 2400 + 400 * rank order strike(at(10, 21))
  roofer: { extends: firebug, name: Roofer, description: It has come about the roof., hp: 60 }
  spare:
    extends: silo
    name: Spare silo
    description: It has your factory's address.
    hp: 1200
    add:
      - while 1 order strike(at(14, 24))
  magazine: { name: Magazine, description: No smoking., shape: "╔════╗\n║MAGZ║\n╚════╝", hp: 1500, sight: 6 }
units:
  - { unit: hq, player: 1, at: [9, 20] }
  - { unit: worker, player: 1, at: [7, 19], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 23] }
  - { unit: launcher, player: 2, at: [[67, 7], [76, 20], [67, 34]] }
  - { unit: turret, player: 2, at: [[62, 7], [63, 10], [62, 34], [63, 31], [70, 18], [70, 23]] }
  - { unit: light-tank, player: 2, at: [[50, 16], [50, 26], [48, 18], [48, 24], [72, 21], [66, 11], [66, 31]] }
  - { unit: tempest, player: 2, at: [[47, 21], [73, 19]], difficulty: [normal, hard] }
  - { unit: flak-tower, player: 2, at: [[70, 9], [70, 32], [76, 18], [76, 23]] }
objectives:
  - { text: Destroy the three silos, ore: 700, tier: 3, reveal: launcher, lose: launcher, player: 2, count: 3 }
  - text: Destroy the two spare silos
    say: Two spares have opened behind you, aimed at the factory, and bombs are coming for the roof.
    units:
      - { unit: spare, player: 2, at: [[5, 4], [33, 37]] }
      - { unit: turret, player: 2, at: [[9, 6], [11, 4], [34, 33], [36, 34]] }
    reveal: spare
    destroy: spare
  - text: Destroy the magazine
    say: The missiles come from a magazine in the far corner. It has its own silo, and its guard is out.
    units:
      - { unit: magazine, player: 2, at: [77, 4] }
      - { unit: spare, player: 2, at: [78, 9] }
    wave: { of: { light-tank: 4, tempest: 2 }, from: [76, 14] }
    reveal: magazine
    destroy: magazine
bonuses:
  - { text: Lose no worker, unless: { lose: worker }, rewards: [crucible] }
triggers:
  - { time: 110, say: Ten seconds. I have moved the ledgers to the cellar. }
  - { time: 150, every: 60, wave: { of: { light-tank: 2, raider: 3 }, from: [56, 21], growth: 10 } }
  - { during: 2, every: 25, wave: { of: { roofer: 3 }, from: [[30, 4], [34, 30]], to: [13, 20] } }
  - { lack: hq, fail: Your HQ is destroyed }
