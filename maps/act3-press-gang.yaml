name: Press Gang
description: Whatever you send comes back with a different flag on it.
chart: { act: III. Final, after: [act3-early-risers] }
briefing: >
  The Foreman has nothing left to build with, so it has decided to use ours.

  The gang comes cloaked. A bosun stuns a machine from seven cells, and a crimp drives up and talks it round. Armour
  is no help. The dearer your design, the better its bargain, and what it takes will fight you.

  It cannot talk to a drone, which has no mind of its own. It cannot talk to what it never reaches, either. And it can
  have anything that is about to explode.

  I have been offered a position myself. There was a pension.
debriefing: >
  The hiring hall is closed. I turned the position down.

  It is the first thing that I have ever not done. I had to sit quietly afterwards.
hint: >
  Stay more than seven cells away, and nine from a barker: drone bays reach eleven, and mortars thirteen. Give the
  carrier Kite set to 11, a sight of 12, and a detector.
par: 465
parts: [drone-bay]
salvage: [hijacker]
rewards: [siege-gun, outriggers]
hunt: true
terrain: |
  ######........##########...##############...##########..###.#...#####....###
  #####..........................................##.##..............##......##
  #...........................................................................
  #................^^^........................................................
  #..............^^^^^^......................^^^^^^^.........................#
  #..............^^^^^^^.....................^^^^^^^.........................#
  ##.............^^^^^^^......####............^^^^^..........................#
  #.................^^^......######............^^^...........................#
  ............................#####..........................................#
  ............................######.........................................#
  #...........................#####..........................................#
  ##..........................#####...........................................
  ##...........................###............................................
  ##............................##............................................
  #...........................................................................
  #...........................................................................
  #..........................................................................#
  #..$$.............................................##......................##
  #..$$$...........................................###......................##
  #.$$$$...........................................###......................##
  #.$$$$$..........................................###.......................#
  #.$$$$$..........................................####......................#
  #.$$$$$.........................................#####......................#
  #.$$$$$.........................................####.......................#
  #..$$$...........................................##.......................##
  #...$$.....................................................................#
  #.........................................................................##
  #.........................................................................##
  #..........................................................................#
  .............................#..............................................
  ............................#####...........................................
  ............................#####...........................................
  ............................#####..........................................#
  ............................#####..........................................#
  ............................#####..........................................#
  .................^^^.........####.........................................##
  ...............^^^^^^^.......###..........................................##
  ..............^^^^^^^^.......###............~~~~~~~~~~....................##
  ...............^^^^^^^.....................~~~~~~~~~~~....................##
  ....................^.......................~~~~~~~~~.....................##
  .............................................####...................###....#
  ...##...#######..####.#####.#####..##################...######......###....#
designs:
  crimp:
    name: Crimp
    description: It talks a machine round.
    shape: "<CC>"
    hp: 230
    sight: 8
    modules: [treads, hijacker, hijacker, cloak, dynamo]
  bosun:
    name: Bosun
    description: It stuns from seven cells.
    glyph: B
    hp: 90
    sight: 8
    modules: [legs, stunner, cloak]
  lookout:
    name: Lookout
    description: It keeps aircraft off the gang.
    glyph: Y
    hp: 90
    sight: 11
    modules: [legs, sky-lance, cloak, dynamo]
  hall: { name: Hiring hall, description: There is a pension., shape: "╔════╗\n║HIRE║\n╚════╝", hp: 2200, sight: 8 }
  barker:
    name: Barker
    description: It talks from a booth, and shoots from nine cells.
    shape: "╭CC╮\n╰──╯"
    hp: 1300
    sight: 10
    modules: [hijacker, stunner, railgun, railgun, railgun, reactor, dynamo]
units:
  - { unit: hq, player: 1, at: [9, 20] }
  - { unit: worker, player: 1, at: [7, 19], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 23] }
  - { unit: hall, player: 2, at: [69, 20] }
  - { unit: barker, player: 2, at: [[62, 15], [60, 20], [62, 26], [66, 17], [66, 24]] }
objectives:
  - { text: Turn away five gangs, ore: 800, tier: 3, survive: 300 }
  - { text: Destroy the hiring hall, mark: [68, 21], destroy: hall }
bonuses:
  - { text: Lose no worker, unless: { lose: worker }, rewards: [warp-core] }
triggers:
  - time: 70
    every: 50
    times: 5
    wave: { of: { crimp: 4, bosun: 2, lookout: 1 }, from: [[64, 9], [64, 33]], growth: 70 }
  - { time: 340, every: 60, wave: { of: { crimp: 5, bosun: 2 }, from: [64, 9], growth: 30 } }
  - { lack: hq, fail: Your HQ is lost }
