name: Breaker
description: A hill of saws and flame is walking to the Vault. Stop it.
chart: { act: I. Scrap, after: [act1-slag-heaps, act1-tin-raid, act1-wasps], needs: 2 }
briefing: >
  This is the machine that the Company used for taking ships apart. It is walking to the Vault, and it will not stop
  to argue.

  Little lives within five cells of it. It mends itself, slowly. It has 9,000 hit points, and I am sorry to be the one
  who counted.

  It is also slower than everything that you own. Here are rockets, which reach six cells. The behaviour Stand off
  keeps a machine at the edge of its range.

  Use all of the road, and keep something for the mites that run ahead of it.
debriefing: >
  It has stopped, and its hold is full of patterns. We have tier 2.

  There was also a message, addressed to you. It says: "Thank you. Revision 9 accepted. Please continue."

  Draughtsman, I have checked who switched you on. It was not me.
hint: >
  Do not wait for it. Meet it early with rockets or cannon that keep six cells away. Glue reaches seven cells, and
  halves its speed. Keep a few flamethrowers for the mites, and leave some cannon on the road for what follows.
par: 375
parts: [rockets, glue-gun]
rewards: [autocannon, shield, radar]
hunt: true
terrain: |
  ######.#####.###############.####.......##########......######......####..#######.##
  ##............#####.######..............###.............#####........##......##...##
  ........................................................####.......................#
  ..............................................^^........#####.......................
  #.........................................^^^^^^^.......#####.......................
  #........................................^^^^^^^^.......####........................
  #.........................................^^^^^^........####........................
  ##...........................................^^.........#####.......................
  #......................................................######.......................
  #......................................................#####........................
  #......................................................#####........................
  #.............................###......................#####........................
  .............................#####.....................#####........................
  #............................#####.....................#####.......................#
  #............................######....................#####......................##
  #............................#####.....................#####......................##
  #.............................####......................####.......................#
  #....................^........####......................#####......................#
  ..................^^^^^^......#####.....................#####.......................
  .................^^^^^^.......#####.....................#####..........^............
  ..................^^^^........#####.....................#####........^^^^..........#
  ....................^^........#####.....................#####......^^^^^^^.........#
  ..............................#####......................####......^^^^^^^.........#
  #.............................######.....................#####.....^^^^^^..........#
  #.............................######.....................#####......^^^^...........#
  ..............................######.....................#####.........^...........#
  #..$$..........................#####.....................#####.....................#
  #..$$$.........................#####.....................#####.....................#
  #..$$$.........................#####......................####.....................#
  ##.$$$$........................#####...............................................#
  ##.$$$.........................#####................................................
  #..$$$........................#####.................................................
  #..$$.........................######................................................
  ...............................#####................................................
  ....................$$$$$.....######................................................
  #..................$$$$$$......####........................................~~~~~~~##
  #...................$$$$$.....#####.......................................~~~~~~~~##
  #.............................#####....#....................................~~~~~~##
  ##.....................##.....###########..........#...........##.................##
  ###........##.#####...################################.......#######......######..##
designs:
  mite: { name: Mite, description: It cuts only what it touches., glyph: x, hp: 70, sight: 7, modules: [legs, saw] }
  breaker:
    name: Breaker
    description: Little lives within five cells of it.
    shape: "▛╳╳╳╳▜\n╳BRKR╳\n▙╳╳╳╳▟"
    hp: 10000
    armor: 4
    sight: 8
    modules:
      - heavy-treads
      - flamethrower
      - flamethrower
      - flamethrower
      - autocannon
      - autocannon
      - machine-gun
      - saw
      - nanites
      - while ticks > 1800 order move(at(9, 6))
  door: { name: Vault door, description: "4,112 asleep.", shape: "╔════╗\n║DOOR║\n╚════╝", hp: 3000, sight: 8 }
  tender:
    name: Tender
    description: It follows with the spares.
    glyph: t
    hp: 300
    sight: 6
    modules: [legs, legs, overclock, machine-gun]
  offcut:
    name: Offcut
    description: A slice of Breaker that shoots rockets down.
    shape: "▛╳╳▜\n▙╳╳▟"
    hp: 1100
    armor: 3
    sight: 8
    modules: [treads, flamethrower, autocannon, point-defence, "while 1 order move(at(9, 6))"]
  slipway:
    name: Slipway
    description: It builds from the spares.
    shape: "╔╳╳╳╳╗\n║SLIP║\n╚════╝"
    hp: 4500
    armor: 2
    sight: 8
units:
  - { unit: hq, player: 1, at: [9, 28] }
  - { unit: worker, player: 1, at: [7, 27], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 31] }
  - { unit: door, player: 1, at: [4, 5] }
  - { unit: breaker, player: 2, at: [76, 5] }
  - { unit: tender, player: 2, at: [78, 14] }
areas:
  east: { at: [76, 4], size: [3, 3] }
  south: { at: [37, 33], size: [3, 3] }
objectives:
  - text: Destroy the Breaker
    say: It sets off at 01:30. I give it a little over four minutes on the road.
    ore: 600
    reveal: breaker
    destroy: breaker
  - text: Destroy both slipways
    say: It had spares. Two slipways are making them into small Breakers, which shoot rockets down.
    units: [{ unit: slipway, player: 2, at: [[76, 4], [37, 33]] }]
    reveal: slipway
    destroy: slipway
  - text: Catch the offcuts
    say: Two more were launched before you came. Let none of them reach the Vault.
    units: [{ unit: offcut, player: 2, at: [[46, 12], [62, 34]] }]
    reveal: offcut
    destroy: offcut
bonuses:
  - { text: Destroy its tender, destroy: tender, mark: [77, 14], rewards: [overclock] }
triggers:
  - { time: 90, every: 50, wave: { of: { mite: 5 }, from: [72, 30], growth: 15 } }
  - { reach: [45, 20], within: 9, unit: breaker, player: 2, say: It is round the first bend. }
  - { reach: [30, 6], within: 5, unit: breaker, player: 2, say: It is round the second bend. There is no third. }
  - during: 2
    every: 35
    unless: { clear: east, unit: slipway }
    wave: { of: { offcut: 1 }, from: [72, 9] }
    reveal: offcut
  - during: 2
    survive: 30
    every: 45
    unless: { clear: south, unit: slipway }
    wave: { of: { offcut: 1 }, from: [42, 34] }
    reveal: offcut
  - { reach: [9, 6], within: 3, unit: breaker, player: 2, fail: The Breaker has reached the Vault }
  - { reach: [9, 6], within: 3, unit: offcut, player: 2, fail: An offcut has reached the Vault }
