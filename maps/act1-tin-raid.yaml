name: Tin Raid
description: No mine, stolen ore, and three pumps behind a gate that you cannot force.
chart: { act: I. Scrap, after: [act1-night-shift] }
briefing: >
  Three pumps on this mesa are draining the Vault's coolant. We have two factories and no mine, so first we shall rob
  the two ore sheds. After that there is no more.

  There is one ramp, and more turrets on it than we can afford to meet. The Foreman has put them all there because
  that is where the road is.

  Here are jump jets. They throw a light machine seven cells, cliff or no cliff. Keep it light.

  When the first pump stops, the Foreman will want to know why.
debriefing: >
  The pumps have stopped, and the turrets are still guarding the road.

  The Foreman has since built a wall along the top of the cliff. It is exactly eight cells high, and is in no other
  place.
hint: >
  Leave the ramp alone. Put jump jets on a light design, take it round to the north or south cliff, and jump up. Once
  a pump is down, be quick: the hounds keep coming.
par: 375
parts: [jump-jets, saw]
salvage: [stunner]
rewards: [salvage-arm, test-rig]
hunt: true
terrain: |
  ##......############......####.#####.####...######.###################
  #.............##.###........#....#^.........######...###...##....#####
  #...............................^^^^^.................................
  .................^^^^^..........^^^^^^................................
  #...............^^^^^^^.........^^^^^^................................
  #..............^^^^^^^^.....................%%%%%.....................
  #.............^^^^^^^^^..................%%%%+++%%%%%.................
  #............^^^^^^^^^^................%%%++++++++++%%%...............
  #.............^^^^^^^^...............%%%++++++++++++++%%%.............
  .................^^.................%%++++++++++++++++++%%%...........
  ...................................%%+++++++++++++++++++++%%%.........
  ..................................%%++++++++++++++++++++++++%%........
  .................#...............%%++++++++++++++++++++++++++%%.......
  #...............###.............%%++++++++++++++++++++++++++++%%.....#
  #...............###............%%++++++++++++++++++++++++++++++%%....#
  #...............###............%++++++++++++++++++++++++++++++++%....#
  #...............#.............%%+++++++++++##+++++++++++++++++++%%...#
  #.............................%++++++++++++###+++++++++++++++++++%...#
  ..............................=++++++++++++###+++++++++++++++++++%..##
  .............................==++++++++++++####++++++++++++++++++%...#
  .............................=++++++++++++#####++++++++++++++++++%...#
  .............................=++++++++++++#####++++++++++++++++++%....
  .............................==++++++++++++####++++++++++++++++++%....
  #.............................%++++++++++++###++++++++++++++++++%%....
  #.............................%++++++++++++##+++++++++++++++++++%.....
  ..................#...........%%+++++++++++++++++++++++++++++++%%....#
  ................####...........%+++++++++++++++++++++++++++++++%.....#
  .................####..........%%+++++++++++++++++++++++++++++%%.....#
  .................###............%++++++++++++++++++++++++++++%%......#
  #.................#.............%%++++++++++++++++++++++++++%%.......#
  #................................%%+++++++++++++++++++++++%%%........#
  #.................^^..............%%++++++++++++++++++++%%%..........#
  #................^^^^^^^^..........%%%+++++++++++++++%%%%............#
  #................^^^^^^^^............%%%+++++++%%%%%%%................
  #...............^^^^^^^^^..............%%%%%%%%%......................
  ................^^^^^^^^^............................................#
  .................^^^^^^..............................................#
  ..................^^^^...................................#...........#
  .............#.............#.###...................#.##.###...........
  .......########.......############...............#############........
designs:
  pump: { name: Pump, description: It drains the Vault., shape: "╭≈≈╮\n╰──╯", hp: 2200, sight: 5 }
  shed: { name: Ore shed, description: "700 ore, poorly locked.", shape: "┌◆◆┐\n└──┘", hp: 700, sight: 5 }
  stores: { name: Stores, description: Nobody has signed for it., shape: "┌??┐\n└──┘", hp: 400, sight: 3 }
  hound: { name: Hound, description: It answers alarms., glyph: h, hp: 110, sight: 8, modules: [wheels, machine-gun] }
  watchman:
    name: Watchman
    description: It stuns what it catches.
    glyph: W
    hp: 160
    sight: 8
    modules: [legs, stunner, machine-gun]
  standby: { extends: pump, name: Standby pump, description: It fills a tanker., hp: 1200 }
  tanker:
    name: Tanker
    description: The Vault's coolant. It cannot jump.
    glyph: "≈≈"
    hp: 600
    sight: 6
    modules: [legs]
units:
  - { unit: factory, player: 1, at: [[4, 16], [4, 22]] }
  - unit: turret
    player: 2
    at: [[32, 17], [32, 19], [32, 21], [34, 18], [34, 20], [34, 22], [36, 17], [36, 19], [36, 21]]
  - { unit: pump, player: 2, at: [[52, 12], [58, 19], [52, 27]] }
  - { unit: shed, player: 2, at: [[24, 3], [26, 35]] }
  - { unit: hound, player: 2, at: [[23, 5], [26, 5], [25, 33], [28, 35], [28, 37]] }
  - { unit: stores, player: 2, at: [48, 19] }
  - { unit: watchman, player: 2, at: [[54, 15], [55, 25]] }
  - { unit: hound, player: 2, at: [[56, 18], [56, 21]], difficulty: [normal, hard] }
objectives:
  - { text: Rob both ore sheds, ore: 750, reveal: shed, lose: shed, player: 2, count: 2 }
  - text: Destroy the three pumps
    say: With the cursor on the cliff top, {jump} jumps. A ripper has jets, or draw your own.
    reveal: pump
    lose: pump
    player: 2
    count: 3
  - text: Destroy both standby pumps
    say: Two standbys have started, below the cliffs, and are filling a tanker. Jump down.
    units:
      - { unit: standby, player: 2, at: [[63, 35], [62, 3]] }
      - { unit: watchman, player: 2, at: [65, 33] }
    reveal: standby
    destroy: standby
  - text: Bring the tanker home to drain
    say: Our coolant cannot jump. Drive it home, well clear of the ramp. The hounds have the scent.
    units: [{ unit: tanker, player: 1, at: [66, 4] }]
    reach: [9, 20]
    within: 3
    unit: tanker
    for: 20
bonuses:
  - { text: Break open the stores, destroy: stores, mark: [50, 20], rewards: [propeller] }
triggers:
  - { lose: shed, player: 2, give: 700, say: Seven hundred. I shall put it down as a gift. }
  - { lose: shed, player: 2, count: 2, give: 700 }
  - { lose: pump, player: 2, say: That was the alarm. Hounds are coming up from the cellars. }
  - { lose: pump, player: 2, during: 2, every: 30, wave: { of: { hound: 2 }, from: [62, 20], growth: 10 } }
  - { during: 4, survive: 12, every: 20, times: 3, wave: { of: { hound: 3 }, from: [[28, 3], [12, 8], [12, 34]] } }
  - { lose: tanker, fail: The coolant is spilt }
  - { time: 780, fail: The coolant is gone }
