name: Wasps
description: They fly, they hunt workers, and a cannon cannot point up.
chart: { act: I. Scrap, after: [act1-night-shift] }
briefing: >
  The Foreman has discovered up.

  Its wasps cross the river wherever they like, and go for workers. Cannon, flame and machine guns cannot aim at them.
  Lasers can, one at a time, which will not be enough.

  Here is a flak gun. It bursts among a whole flight, and is no use against anything with feet. The two hives are
  guarded by things with feet.

  You will need two kinds of machine, or one clever one.
debriefing: >
  Both hives are down, and it has stopped raining rotors.

  A query. The wasp's gun mount has a rounding error. I have seen it before, in your drawings.

  I expect that it is a coincidence. I have filed the usual report.
hint: >
  Put two flak towers by your ore before 01:10. Then march with flak trucks among your tanks: about one to every two.
par: 300
parts: [flak-gun]
salvage: [rotor]
rewards: [pintle-gun, deflector]
hunt: true
terrain: |
  ##.##...####....############~~~~~#####..#####..######.....#######.
  .........##...............##~~~~~##.......#.......................
  #...........................~~~~~.................................
  #...............^^^^^^^.....~~~~~~................................
  #..............^^^^^^^^......~~~~~................................
  #.............^^^^^^^^.......~~~~~................................
  #..............^^^^^^^........~~~~................................
  #...............^^^^^.............................................
  #................^^...............................................
  ..................................................................
  #.................................................................
  #..............................~.................................#
  #..............................~~~~~.............................#
  #.............................~~~~~~.............................#
  ..............................~~~~~..............................#
  .............................~~~~~~......^^.......................
  ....$.........................~~~~~.....^^^^^.......##...........#
  ...$$$................$......~~~~~~.....^^^^^^^...#####..........#
  ..$$$$...............$$$.....~~~~~......^^^^^^^..######..........#
  ..$$$$...............$$$....~~~~~~......^^^^^^^^..#####..........#
  ...$$$...............$$$.....~~~~~......^^^^^^^^..#####...........
  ...$$$................$.....~~~~~........^^^^^^...#####...........
  ....$$......................~~~~.........^^^^^......##...........#
  ...........................~~~~~..........^^.....................#
  ...........................~~~~~.................................#
  ...........................~~~~~.................................#
  ...........................~~~~~.................................#
  ..................................................................
  ..................................................................
  .................................................................#
  .................................................................#
  .............................~~..................................#
  ................^^^^^^^^....~~~~~~...............................#
  ...............^^^^^^^^.....~~~~~~...............................#
  ................^^^^^^^......~~~~~...............................#
  ..................^^.........~~~~~................................
  #....###.........##..##.......~~~~~........................##.....
  ###############.########..####~~~~#...........####..####..####....
designs:
  wasp:
    name: Wasp
    description: It flies, and goes for workers.
    glyph: y
    hp: 60
    sight: 9
    modules: [rotor, machine-gun, "target = nearest(enemies, mobile(it) and not armed(it))"]
  hive:
    name: Hive
    description: Wasps come out of it.
    shape: "╭yyyy╮\n│HIVE│\n╰────╯"
    hp: 1600
    armor: 1
    sight: 8
units:
  - { unit: hq, player: 1, at: [9, 18] }
  - { unit: worker, player: 1, at: [7, 17], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 21] }
  - { unit: flak-truck, player: 1, at: [13, 17] }
  - { unit: hive, player: 2, at: [[56, 6], [56, 29]] }
  - { unit: brawler, player: 2, at: [[52, 6], [52, 9], [53, 11], [52, 29], [52, 32], [53, 27]] }
  - { unit: turret, player: 2, at: [[49, 7], [49, 30]] }
  - { unit: light-tank, player: 2, at: [[54, 8], [54, 30]], difficulty: [normal, hard] }
objectives:
  - { text: Destroy both hives, ore: 400, reveal: hive, lose: hive, player: 2, count: 2 }
bonuses:
  - { text: Lose fewer than three workers, unless: { lose: worker, count: 3 }, rewards: [sky-lance] }
triggers:
  - { reach: [57, 7], within: 12, say: You have woken the hive., wave: { of: { wasp: 22 }, from: [60, 5] } }
  - { reach: [57, 30], within: 12, wave: { of: { wasp: 22 }, from: [60, 32] } }
  - { time: 60, say: I can hear them. They will not bother with the fords. }
  - { time: 60, every: 45, wave: { of: { wasp: 7 }, from: [[60, 10], [60, 27]], to: [7, 19], growth: 50 } }
  - { lack: hq, fail: Your HQ is destroyed }
