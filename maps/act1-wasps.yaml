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
  The queen is down, and it has stopped raining rotors.

  A query. The wasp's gun mount has a rounding error. I have seen it before, in your drawings.

  I expect that it is a coincidence. I have filed the usual report.
hint: >
  Put two flak towers by your ore before 01:10. Then march with flak trucks among your tanks: about one to every two.
  Leave some flak at home, and add cutters for the queen.
par: 360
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
  hornet:
    extends: wasp
    name: Hornet
    description: It keeps its distance from the next, so flak hits only one.
    glyph: Y
    hp: 110
    add: [scatter]
  comb: { extends: hive, name: Comb, description: Hornets come out of it., shape: "╭YY╮\n╰──╯", hp: 1400 }
  queen:
    name: Queen wasp
    description: Flak rattles off her. Lasers do not.
    shape: "╲yy╱\n╱QQ╲"
    hp: 1400
    armor: 9
    sight: 9
    modules:
      [lift-fans, machine-gun, machine-gun, dynamo, dynamo, "while distance(at(61, 18)) > 2 copy at(61, 18) -> goal"]
units:
  - { unit: hq, player: 1, at: [9, 18] }
  - { unit: worker, player: 1, at: [7, 17], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 21] }
  - { unit: flak-truck, player: 1, at: [13, 17] }
  - { unit: hive, player: 2, at: [[56, 6], [56, 29]] }
  - { unit: brawler, player: 2, at: [[52, 6], [52, 9], [53, 11], [52, 29], [52, 32], [53, 27]] }
  - { unit: turret, player: 2, at: [[49, 7], [49, 30]] }
  - { unit: light-tank, player: 2, at: [[54, 8], [54, 30]], difficulty: [normal, hard] }
areas:
  north: { at: [4, 3], size: [2, 2] }
  south: { at: [5, 33], size: [2, 2] }
objectives:
  - { text: Destroy both hives, ore: 400, reveal: hive, lose: hive, player: 2, count: 2 }
  - text: Destroy both combs
    say: They have swarmed, and settled on our bank. The new ones fly well apart. It has been reading about flak.
    units: [{ unit: comb, player: 2, at: [[4, 3], [5, 33]] }]
    wave: { of: { hornet: 6 }, from: [6, 5], to: [7, 19] }
    reveal: comb
    destroy: comb
  - text: Bring down the queen
    say: The queen is starting again, back across the river. She is armoured against flak. Lasers ignore armour.
    units:
      - { unit: queen, player: 2, at: [61, 18] }
      - { unit: turret, player: 2, at: [[58, 15], [58, 22]] }
    wave: { of: { hornet: 8 }, from: [61, 21] }
    reveal: queen
    destroy: queen
bonuses:
  - { text: Lose fewer than three workers, unless: { lose: worker, count: 3 }, rewards: [sky-lance] }
triggers:
  - { reach: [57, 7], within: 12, say: You have woken the hive., wave: { of: { wasp: 22 }, from: [60, 5] } }
  - { reach: [57, 30], within: 12, wave: { of: { wasp: 22 }, from: [60, 32] } }
  - { time: 60, say: I can hear them. They will not bother with the fords. }
  - { during: 1, time: 60, every: 45, wave: { of: { wasp: 7 }, from: [[60, 10], [60, 27]], to: [7, 19], growth: 50 } }
  - during: 2
    survive: 25
    every: 25
    unless: { clear: north, unit: comb }
    wave: { of: { hornet: 3 }, from: [6, 5] }
  - during: 2
    survive: 12
    every: 25
    unless: { clear: south, unit: comb }
    wave: { of: { hornet: 3 }, from: [7, 31] }
  - { during: 3, survive: 25, every: 25, wave: { of: { hornet: 4 }, from: [61, 21] } }
  - { lack: hq, fail: Your HQ is destroyed }
