name: Lean Year
description: There is no ore left in the world. Live on what you kill.
chart: { act: III. Final, after: [act3-barrage] }
briefing: >
  That was the last of the ore. I do not mean here. I mean that I have finished counting it.

  We need 3,500 for the road north, and the only metal left is walking towards us. The Foreman is sending drudges:
  very large, very dear, and made of everything that it had lying about.

  Anything that drives over a wreck gets a tenth of its price. A salvage arm gets half. Wrecks rust in 45 seconds, and
  a blast scatters them, so kill tidily.

  Whatever you lose, you must buy again out of the same purse.
debriefing: >
  Paid in full, by the enemy, in instalments.

  Some of those drudges had its own door handles on them. It is taking itself apart to fill the order. I do not think
  that it knows how to want to stop.
hint: >
  Put a salvage arm on your fighters, so that they collect where they stand, or keep two scavengers close behind.
  Drudges are slow and short of reach: long guns lose nothing to them.
par: 435
parts: [salvage-arm]
salvage: [heat-ray]
rewards: [nanites, overclock]
hunt: true
terrain: |
  #..................###########..#######........###..########
  .....................####..##...###............##.....#.....
  .................................^^^........................
  ....^^........................^^^^^^^.......................
  ...^^^^^^^....................^^^^^^^.......................
  #..^^^^^^^....................^^^^^^.......................#
  #..^^^^^^^.......................^^^.......................#
  #..^^^^^^^........###......................................#
  #...^^^^^........####......................................#
  #....^^^.........#####....................................##
  #................#####....................................##
  .................######...................................##
  .................#####.....................................#
  ...................#.......................................#
  ............................................................
  .......................................##...................
  .......................................##..................#
  .......................................###.................#
  ......................................####.................#
  ......................................#####................#
  .......................................###.................#
  .......................................###.................#
  .......................................###.................#
  .......................................###.................#
  .......................................###.................#
  ........................................#..................#
  #...........................................................
  #...........................................................
  #................#####......................................
  ................#######....................................#
  ................#######....................................#
  .................######....................................#
  ..................####.....................................#
  ...................#.......................................#
  #...^^^^^^^................................................#
  ##.^^^^^^^^................................................#
  ##...^^^^^^...................~~~~~~~~~....................#
  ##.....^^^.....#..............~~~~~~~~~~~..................#
  #..##......######............~~~~##~~~#...##...............#
  .#####....#######.......#.##########.########............##.
designs:
  drudge:
    name: Drudge
    description: Made of door handles.
    shape: "▛╳╳▜\n▙DD▟"
    hp: 700
    sight: 9
    modules: [heavy-treads, heat-ray, machine-gun, radar]
units:
  - { unit: hq, player: 1, at: [6, 19] }
  - { unit: factory, player: 1, at: [10, 23] }
objectives:
  - { text: Salvage ore, ore: 900, tier: 3, gather: 3500 }
bonuses:
  - { text: Lose fewer than five machines, unless: { lose: all, count: 5 }, rewards: [emp-charge] }
triggers:
  - { time: 60, every: 40, wave: { of: { drudge: 2 }, from: [[54, 10], [54, 30]], growth: 25 } }
  - { time: 660, fail: The road north has closed }
  - { lack: hq, fail: Your HQ is destroyed }
