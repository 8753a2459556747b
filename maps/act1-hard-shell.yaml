name: Hard Shell
description: Machine guns do nothing to the Foreman's beetles. Steal something that does.
chart: { act: I. Scrap, after: [act1-cold-start] }
briefing: >
  The Foreman has noticed our machine guns, and answered with six points of armour. A bullet does five. I have been
  through the sum several times.

  We have nothing that hurts a beetle. But a surveyor works alone north of here, and it cuts its samples with a laser,
  to which armour means nothing.

  Break it, drive on to the wreck, and the pattern is yours at once. The beetles set out at 01:40.
debriefing: >
  The kiln is cold. For the record, you learned the laser from its wreck in under a second. The Foreman has owned that
  pattern for 61 years, and used it to take samples.

  It is very thorough, and it has never had an idea.
hint: >
  Send your raiders to the surveyor at once, and drive on to the ? that it leaves. Then make cutters, or put the laser
  on a design of your own. Keep machine guns for the weevils, which come last: one machine can carry both guns, if it
  is on legs.
par: 360
salvage: [laser]
rewards: [acid-sprayer, nanites]
hunt: true
terrain: |
  ...############....###########....####......##########..####..
  ...........##.......###...###.......#..##....##^..##..........
  #.^^^^^^............................#####....^^^^^^^........##
  #.^^^^^^^...................$$$....######...^^^^^^^^^.......##
  #.^^^^^^^^.................$$$$....######....^^^^^^^^........#
  #.^^^^^^^...................$$$....#######....................
  #..^^^^^.....................$.....#######....................
  #...^^^............................#######...................#
  #..........#.......................######.....................
  #....#########......................#####.....................
  #....###########.......###...........####.....................
  ......#########.......#####...........##......................
  ...........##.........######..........##......................
  #....................#######..................................
  #....................#######..................................
  #.....................######.......~~~........................
  #.....................#####........~~~~.......................
  #.....................#####......~~~~~~......................#
  ...$$$................####........~~~~~......................#
  ...$$$................####.........~.........................#
  ...$$$................####...................................#
  #..$$$.................#.....................................#
  #..$$$.......................................................#
  #..$$$........................................................
  ##..$$........................................................
  ##..................................#########.................
  #...................................##########...............#
  #..............$$$$$......^^.......###########...............#
  #..............$$$$$..^^^^^^^^^^....##########...............#
  ##.............$$$$$..^^^^^^^^^^.....######...................
  ##..#.................^^^^^^^^..###....##..#..................
  ###########............^^^^...########..#######...###.........
designs:
  surveyor:
    name: Surveyor
    description: It takes samples with a laser.
    glyph: s
    hp: 220
    sight: 6
    modules: [legs, laser]
  beetle:
    name: Beetle
    description: Bullets barely mark it.
    glyph: Q
    hp: 130
    armor: 6
    sight: 7
    modules: [treads, machine-gun]
  stag:
    extends: beetle
    name: Stag beetle
    description: The first of the line.
    glyph: S
    hp: 420
    add: [machine-gun]
  weevil:
    name: Weevil
    description: No armour and three guns. It eats cutters.
    glyph: W
    hp: 110
    sight: 8
    modules: [wheels, machine-gun, machine-gun, machine-gun]
  kiln:
    name: Kiln
    description: Beetles are fired in it.
    shape: "╭QQQQ╮\n│KILN│\n╰────╯"
    hp: 1500
    armor: 6
    sight: 7
units:
  - { unit: hq, player: 1, at: [9, 20] }
  - { unit: worker, player: 1, at: [7, 19], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 23] }
  - { unit: raider, player: 1, at: [16, 18], block: [2, 2] }
  - { unit: surveyor, player: 2, at: [21, 4] }
  - { unit: kiln, player: 2, at: [55, 14] }
  - { unit: beetle, player: 2, at: [51, 12], block: [1, 7] }
  - { unit: beetle, player: 2, at: [52, 14], block: [1, 3], difficulty: [normal, hard] }
  - { unit: stag, player: 2, at: [55, 27] }
objectives:
  - { text: Destroy the surveyor, mark: [22, 4], destroy: surveyor }
  - text: Stop the beetles
    say: Once you have driven over its wreck, you can make cutters, or draw something better.
    lose: beetle
    player: 2
    count: 9
  - text: Destroy the kiln
    say: "The kiln is at the X. Its weevils have no armour, and outshoot a cutter."
    mark: [54, 15]
    destroy: kiln
bonuses:
  - { text: Kill the stag beetle, destroy: stag, mark: [54, 27], rewards: [deflector] }
triggers:
  - { time: 100, say: Beetles have left the kiln. They are slow. That is all that I can say for them. }
  - { time: 100, every: 45, wave: { of: { beetle: 3 }, from: [54, 19], growth: 15 } }
  - { during: 3, survive: 10, every: 45, wave: { of: { weevil: 3 }, from: [54, 10], growth: 10 } }
  - { lack: hq, fail: Your HQ is destroyed }
