name: Mirror
description: It builds whatever you have spent most on, and more of it than you can.
chart: { act: II. Revisions, after: [act2-bulwark, act2-static] }
briefing: >
  The Foreman has stopped designing altogether. It has built a shop that makes whichever fighter you have spent most
  ore on, logic and all. It begins with your old favourite.

  It has about twice our income. The better your machine, the worse our day.

  It goes by the ledger, and only by the ledger. It does not ask whether a thing is any good.

  I do not know how it gets the figures. They are very accurate figures.
debriefing: >
  I enjoyed that. It made them so carefully.

  Draughtsman, the shop had your drawings in it. They were on my stationery.

  I should like to check something before I say any more.
hint: >
  Spend most on a machine that is dear and useless, such as one feeble gun with a sight of 20, and let it copy that.
  Share the rest of your ore among two or three good designs. A factory repeats only one, so queue them.
par: 380
rewards: [rotor, stunner, flak-gun]
hunt: true
terrain: |
  #########.##########...###...##################..###########.......###
  ####..##.........##.............##.##.#####.......###.##.###.........#
  #.............................^^^^^^^^^^...........#.................#
  ..............................^^^^^^^^^^^............................#
  ................................^^^^^^^^.............................#
  #.......................##.........^^^......##.......................#
  ##....................#####................#####....................##
  #.....................#####................######...................##
  ......................#####................#####.....................#
  ......................#####................#####......................
  #.....................#####................#####......................
  #.......................##..................##.......................#
  #....................................................................#
  #...$$............................~~.................................#
  ##.$$$...........................~~~~................................#
  ##.$$$...........................~~~~~...............................#
  #.$$$$$..........................~~~~~...............................#
  ##$$$$$..........................~~~~~................................
  ##$$$$$..........................~~~~~................................
  ##$$$$...........................~~~~~~...............................
  #..$$$...........................~~~~~................................
  ##..$$............................~...................................
  ##....................................................................
  #......................##....................#........................
  #......................####.................###.......................
  #.....................######..............######.....................#
  #.....................######..............######.....................#
  #.....................#####...............#######...................##
  #.....................####..................####....................##
  ......................##.........^^^^................................#
  ...............................^^^^^^^^..............................#
  #..............................^^^^^^^^^^............................#
  #.........#....................^^^^^#^^#.................#....###...##
  #####.###############.....###.#..#####################.###########.###
designs:
  shop:
    name: Copy shop
    description: It goes by the ledger.
    shape: "╔════╗\n║POHS║\n╚════╝"
    hp: 1500
    armor: 2
    sight: 9
  clerk:
    name: Clerk
    description: It prefers not to be seen.
    glyph: c
    hp: 120
    sight: 7
    modules: [legs, cloak, machine-gun]
units:
  - { unit: hq, player: 1, at: [9, 16] }
  - { unit: worker, player: 1, at: [7, 15], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 19] }
  - { unit: raider, player: 1, at: [16, 16], block: [1, 2] }
  - { unit: shop, player: 2, at: [62, 16] }
  - { unit: clerk, player: 2, at: [[60, 14], [60, 20]] }
  - { unit: turret, player: 2, at: [[57, 13], [57, 20]] }
objectives:
  - { text: Outlast six batches, ore: 600, tier: 2, survive: 330 }
  - { text: Destroy the copy shop, say: It has run short. Now., mark: [61, 17], destroy: shop }
bonuses:
  - { text: Lose no worker, unless: { lose: worker }, rewards: [overclock] }
triggers:
  - time: 65
    every: 50
    times: 6
    wave: { copy: 1150, from: [58, 17], growth: 25 }
    say: "Here comes your {favourite}."
  - { time: 400, every: 60, wave: { copy: 700, from: [58, 17], growth: 40 } }
  - { lack: hq, fail: Your HQ is destroyed }
