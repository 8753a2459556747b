name: Bulwark
description: A wall of guns that mends itself and shoots down shells.
chart: { act: II. Revisions, after: [act2-tidewater] }
briefing: >
  The Foreman has studied every attack that you have made, and built a wall.

  Its guns stand on a hill, and reach nine cells: as far as a railgun. Its masons mend them. Its point defence eats
  rockets and shells, a few at a time. Behind it is the dynamo hall, which I should like switched off.

  Here is a mortar. It reaches thirteen, if something can see that far, and enough shells at once will get through.

  When the wall is bothered, it lets out fleas. They rush long guns, and each can shrug off one shot, however large.
debriefing: >
  It was a very good wall. I have kept a brick.

  The Foreman has sent another note. "Revision 14 accepted. Range is noted." It has never thanked anyone else. It has
  never had anyone else.
hint: >
  Let nothing go within nine cells of the wall. Give a mortar a sight of 13, and machine guns of its own for the
  fleas: an escort of tanks would only charge the guns.
par: 420
parts: [mortar]
salvage: [fortress-gun, deflector]
rewards: [outriggers, point-defence]
hunt: true
terrain: |
  ####.####....####.....#####..####....#####.########################.########..
  ##............###........#.............##....######.....#####.................
  #.............................................####...........................#
  #.................^..........................######..........................#
  #................^^^^^^......................######..........................#
  ##...............^^^^^^^^....................######.........................##
  ##...............^^^^^^^^.....................#####.........................##
  ##...........................................######..........................#
  .............................................#####............................
  .............................................#####............................
  #............................................#####...++++++++++...............
  #.............................................#++++++++++++++++++.............
  #..............................................+++++++++++++++++++............
  #..............................................++++++++++++++++++++...........
  #..............................................+++++++++++++++++++++..........
  #..$$$.........................................+++++++++++++++++++++..........
  #.$$$$$.................$......................+++++++++++++++++++++..........
  ..$$$$$................$$$....................++++++++++++++++++++++..........
  #.$$$$$................$$$....................++++++++++++++++++++++..........
  #.$$$$$................$$$....................++++++++++++++++++++++..........
  #.$$$$$.................$......................+++++++++++++++++++++..........
  ##.$$$.........................................+++++++++++++++++++++..........
  ##..$..........................................++++++++++++++++++++...........
  #..............................................+++++++++++++++++++...........#
  #..............................................+++++++++++++++++++...........#
  #..............................................+++++++++++++++++.............#
  ##............................................####..++++++++++..............##
  ##...........................................#####.....+++..................##
  ##..........................................######..........................##
  ##..........................................######................~~........##
  ##................^^^^^^^....................#####............~~~~~~~~......##
  #................^^^^^^^^^...................#####...........~~~~~~~~~~~....##
  #.................^^^^^^^.....................#####..........~~~~~~~~~~.......
  #...................^^.......................######...........................
  #............................###.............######..............##...........
  ##...........#####.....#########...###........#####..###.############.....####
designs:
  redoubt:
    name: Redoubt
    description: From the hill it reaches nine cells.
    shape: "╔╨╨╗\n╚══╝"
    hp: 1200
    armor: 4
    sight: 9
    modules: [fortress-gun, fortress-gun, point-defence, point-defence, dynamo, dynamo]
  mason: { name: Mason, description: It mends the wall., glyph: ++, hp: 200, sight: 5, modules: [welder] }
  flea:
    name: Flea
    description: "It rushes long guns, and shrugs off their first shot."
    glyph: j
    hp: 45
    sight: 9
    modules: [wheels, saw, deflector, scatter]
  hall: { name: Dynamo hall, description: It hums., shape: "╔════╗\n║HALL║\n╚════╝", hp: 3000, armor: 2, sight: 8 }
  paymaster: { name: Paymaster, description: It has nobody to pay., shape: "┌◆◆┐\n└──┘", hp: 500, sight: 4 }
  strider:
    extends: redoubt
    name: Strider
    description: A piece of the wall, with a mortar of its own.
    hp: 600
    armor: 2
    sight: 11
    modules: [heavy-treads, mortar, point-defence, dynamo]
units:
  - { unit: hq, player: 1, at: [9, 17] }
  - { unit: worker, player: 1, at: [7, 16], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 20] }
  - { unit: wall, player: 2, at: [46, 12], block: [1, 3] }
  - { unit: wall, player: 2, at: [46, 22], block: [1, 3] }
  - { unit: redoubt, player: 2, at: [[49, 12], [48, 16], [48, 19], [49, 23], [62, 13], [62, 21]] }
  - { unit: redoubt, player: 2, at: [[52, 14], [52, 21], [64, 17]], difficulty: [normal, hard] }
  - { unit: mason, player: 2, at: [[51, 17], [51, 19], [52, 12], [52, 24]] }
  - { unit: hall, player: 2, at: [70, 16] }
  - { unit: paymaster, player: 2, at: [68, 4] }
objectives:
  - { text: Destroy the dynamo hall, ore: 600, tier: 2, mark: [69, 17], destroy: hall }
  - text: Stop the striders
    say: The rest of the wall has got up, on our side of the ridge. It has mortars now. Yours can see farther.
    units: [{ unit: strider, player: 2, at: [[40, 3], [40, 31], [36, 4]] }]
    wave: { of: { flea: 8 }, from: [40, 6] }
    reveal: strider
    destroy: strider
bonuses:
  - { text: Destroy the paymaster, destroy: paymaster, mark: [67, 5], give: 500, rewards: [bomb-rack] }
triggers:
  - { during: 1, time: 100, every: 50, wave: { of: { flea: 7 }, from: [57, 18], growth: 15 } }
  - { lose: redoubt, player: 2, say: One down. It has noticed., wave: { of: { flea: 16 }, from: [57, 18] } }
  - { during: 1, time: 780, fail: The hall has charged a second Breaker }
  - { lack: hq, fail: Your HQ is destroyed }
