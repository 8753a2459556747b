name: Night Shift
description: Hold a crater until dawn, against more midges than you have bullets.
chart: { act: I. Scrap, after: [act1-hard-shell, act1-long-haul] }
briefing: >
  The Foreman has costed our last meeting, and decided that its machines were too good. It is now making the worst
  machine that can hold a saw, in very large numbers.

  A gun kills one midge at a time. I have found you a flamethrower, which does not count. I disapprove, but there it
  is.

  The crater has three mouths. Midges run on stored sunlight, and the lot will be flat in under seven minutes.

  A design with no engine is a building. It is cheap, and so is its armour, which comes off every cut of a saw.
debriefing: >
  Dawn. I make it a great many.

  Something was watching from the rim all night, and never fired. When you first used the flamethrower, it leaned
  forward.

  I have filed the usual report.
hint: >
  Plain scorchers will not do. A saw cuts 12, and armour takes off up to three quarters: design a tower with no
  engine, two flamethrowers and armour 9, and ring the HQ with them. Keep a few guns for the bombs, which come from
  03:00.
par: 410
parts: [flamethrower]
salvage: [demolition-charge]
rewards: [cannon, laser, dynamo]
hunt: true
terrain: |
  #####..........##############......####.####...#..########
  #.......................#..........................#.###.#
  #........................................................#
  #................................................^^^.....#
  #.....^^^^....................................^^^^^^^....#
  #....^^^^^^.................................^^^^^^^^^...##
  ....^^^^^^^^^..............................^^^^^^^^^^...##
  ....^^^^^^^^^..............................^^^^^^^^^^...##
  ....^^^^^^^^^...............................^^^^^^^^.....#
  .....^^^^^^^^..................#................^^......##
  .....^^^^^^^^..........###.....#####....................##
  .....^^^^^^^.........#####.....########.................##
  ......^^^.........####.............#####.................#
  ................####.................#####...............#
  ...............####...................#####.............##
  ..............####....................######............##
  ....~~~......#####.....................#####............##
  ....~~~......#####.....................#####............##
  ...~~~~~....######......................#####...........##
  ...~~~~~....#####..$$$..................####............##
  ..~~~~~~....#####..$$$....................................
  ..~~~~~~.....####..$$$....................................
  ...~~~~~.....####..$$$...................................#
  #..~~~~~.....####..$$$...................................#
  #..~~~~~......####.......................................#
  #...~~~~......####.....................###..............##
  #.....~~.......####...................###...............##
  ................###..................####.................
  ................####................####.................#
  #................#####.............#####................##
  #.................#####...........#####.................##
  #..................#####.........#####..................##
  .......^^^^.........#####......######.........^^^........#
  .......^^^^^...........###....####...........^^^^^.......#
  ......^^^^^^^...............................^^^^^^^......#
  ......^^^^^^^...............................^^^^^^^......#
  ......^^^^^^^...............................^^^^^^^......#
  .......^^^^^^...............................^^^^^^^......#
  ##......^.......................................^^.......#
  ##.......................................................#
  ##...........######.....................................##
  ##......#################...................###...#####.##
designs:
  midge:
    name: Midge
    description: A saw under a tin lid.
    glyph: "'"
    hp: 25
    armor: 2
    sight: 7
    modules: [wheels, saw]
  tick: { extends: firebug, name: Tick, description: A bomb among the midges., hp: 30 }
  onlooker: { name: Onlooker, description: It only watches., glyph: oo, hp: 260, sight: 12 }
units:
  - { unit: hq, player: 1, at: [25, 20] }
  - { unit: worker, player: 1, at: [23, 19], block: [2, 4] }
  - { unit: factory, player: 1, at: [29, 23] }
  - { unit: scorcher, player: 1, at: [[33, 20], [33, 22]] }
  - { unit: onlooker, player: 2, at: [53, 3] }
objectives:
  - { text: Hold out until the last wave, ore: 450, survive: 400 }
  - { text: Finish them, say: That is the last of them. Dawn in a moment., reveal: midge, destroy: midge }
bonuses:
  - { text: Destroy the onlooker, destroy: onlooker, mark: [52, 4], rewards: [fire-trail] }
triggers:
  - { time: 40, say: "They take the mouths in turn: north, east, south. It is a very regular mind." }
  - { time: 45, every: 58, times: 7, wave: { of: { midge: 14 }, from: [[28, 2], [54, 22], [27, 39]], growth: 90 } }
  - { time: 180, say: Some of these are ticking. }
  - { time: 185, every: 70, times: 4, wave: { of: { tick: 2 }, from: [[54, 22], [28, 2]], growth: 30 } }
  - { lack: hq, fail: Your HQ is destroyed }
