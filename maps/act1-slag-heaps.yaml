name: Slag Heaps
description: Hold the high ground against adders, which shoot from afar and never stay.
chart: { act: I. Scrap, after: [act1-night-shift] }
briefing: >
  From these three heaps I could read the Foreman's wireless. I need two of them at once, for four minutes in all.
  Stand a fighter by a point for ten seconds, and it is ours.

  The adder fires four rockets from seven cells, and runs away to reload. Chase it and you will die tired.

  But nothing below can see on to a hill until it is three cells away. Stay up there, and it must come to you.

  I have a dozer blade, for digging in, and a device that shoots down a rocket or a shell every two seconds. No stock machine
  that we can make has one, and you will want a great many before the end.
debriefing: >
  I have read the order. It is one line. "Supply fighting machines until the design is final."

  There is no quantity. I have looked on the back.
hint: >
  Do not chase adders. Hold two hills with short, hard-hitting guns, and let them blunder in. Fit point defence to every
  machine: a dozen, kept together, stop most of what a hut can fire.
par: 375
parts: [dozer-blade, point-defence]
salvage: [salvo-pod]
rewards: [radar, nanites]
terrain: |
  #########..###########.......#########..#..####........#####..###...
  #..........###................#.###................................#
  #......................................................^...........#
  #............^^.......................................^^^^^^.......#
  ##.........^^^^^^^.....+.............................^^^^^^^^......#
  #.........^^^^^^^^...++++++..........................^^^^^^^^......#
  ............^^^^^^...++++++++++.....................^^^^^^^^^.....##
  ..............^^^....+++++++++++.....................^^^^^........##
  #....................++++++++++++.....................^^..........##
  ##...................+++++*++++++...........###...................##
  ##...................++++++++++++..........####...................##
  #....................++++++++++++..........####....................#
  ......................+++++++++............#####...................#
  ........................+++++..............#####....................
  #........................+++................###.....................
  #............................................##.....................
  #................................+++++.......#......................
  ....$$..........................++++++..............................
  ...$$$........................++++++++..............................
  ...$$$......................+++++++++++............................#
  ..$$$$......................+++++++++++............................#
  #.$$$$.....................++++++*+++++............................#
  ...$$$.....................++++++++++++............................#
  #...$......................+++++++++++.............................#
  ##..........................++++++++++.............................#
  #.............................+++++++..............................#
  .................................+++...............................#
  .........................+++++...............###...................#
  ........................+++++++..............###...................#
  .......................++++++++..............###...................#
  ......................++++++++++............#####..................#
  ##...................+++++++++++............#####..................#
  ##...................+++++*+++++............#####...................
  ##...........^^^....++++++++++++..............##.........~~~........
  ##........^^^^^^^...++++++++++++.....................~~~~~~~~......#
  #.........^^^^^^^...+++++++++++......................~~~~~~~~~.....#
  ..........^^^^^^.....+++++++++.......................~~~~~~~~~.....#
  .............^^^.........................................~~~~......#
  ......#..##.#..#####..##.....###..............#..................###
  #....################.###########....####..########.....###.....####
designs:
  adder:
    extends: viper
    name: Adder
    description: Four rockets from afar, and it is gone.
    glyph: a
    add:
      - while doing(self, idle):
          - order attackMove(nearest(points, holder(it) < 1))
  hut:
    name: Cipher hut
    description: It has half of the key, and ten cannon.
    shape: "┌╱╲╱╲╱╲┐\n│CIPHER│\n└──────┘"
    hp: 5000
    sight: 9
    modules: [cannon, cannon, cannon, cannon, cannon, cannon, cannon, cannon, cannon, cannon, reactor, nanites]
units:
  - { unit: hq, player: 1, at: [9, 19] }
  - { unit: worker, player: 1, at: [7, 18], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 22] }
  - { unit: light-tank, player: 1, at: [[17, 19], [17, 21]] }
  - { unit: adder, player: 2, at: [[62, 19], [62, 21]] }
objectives:
  - { text: Hold two points, ore: 500, hold: 2, for: 240 }
  - text: Destroy both cipher huts
    say: The last page's key is in two huts full of cannon. Take a dozen point defences, close together.
    units: [{ unit: hut, player: 2, at: [[61, 7], [61, 28]] }]
    reveal: hut
    destroy: hut
  - text: Hold all three points
    say: I have the key, and need all three heaps to use it. The adders have had the same thought.
    wave: { of: { adder: 6 }, from: [33, 3] }
    hold: 3
    for: 15
bonuses:
  - { text: Hold all three for a minute, hold: 3, for: 60, rewards: [shield] }
triggers:
  - { during: 1, time: 40, every: 40, wave: { of: { adder: 3 }, from: [[63, 12], [63, 24]], growth: 20 } }
  - { during: 2, survive: 30, every: 60, wave: { of: { adder: 3 }, from: [33, 3] } }
  - { hold: 2, for: 120, say: Halfway. So far it is all invoices. }
  - { time: 780, fail: The Foreman has changed its cipher }
  - { lack: hq, fail: Your HQ is destroyed }
