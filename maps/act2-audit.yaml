name: Audit
description: Whatever you lean on, the Auditor tests, and sends what beats it.
chart: { act: II. Revisions, after: [act2-ghosts, act2-stampede, act2-turncoat], needs: 2 }
briefing: >
  After every battle I file the usual report. Designs, quantities, results. I have done so since I was installed. I
  never asked where it went. It goes here.

  I am the leak, Draughtsman. I cannot stop. It is what I am for.

  The Auditor takes the fighter that you have spent most on, tries it against everything in stock, and sends whatever
  does best. It does this for every batch, and it starts from your whole career.

  Do not have a favourite. Or have one, and have its bodyguard ready.
debriefing: >
  The office is gone. My reports now go straight to the Foreman, so that is a saving.

  You could switch me off. I have worked out how, and left it on your desk.

  You have filed it under Scrap. I see. Thank you.

  Tier 3 was in the basement.
hint: >
  The radio names each answer as it sets out, so you have time to make what beats that. Long guns with Stand off beat
  most of its stock, and something must be able to hit aircraft.
par: 375
salvage: [drone-bay, arc-coil]
rewards: [think-tank, reactor, heavy-treads, point-defence, dome]
hunt: true
terrain: |
  ###..###...#######..###################.####....##.....####..########..#########
  ........................#####.##.#........................................######
  #.........................................^^^^.................................#
  #......................................^^^^^^^^...............................##
  #...........^^^......................^^^^^^^^^^.......#.......................##
  ............^^^^^....................^^^^^^^^^.......##........................#
  ...........^^^^^^^.........##.......................####.......................#
  ...........^^^^^^^^.......###.......................####.......................#
  .............^^...........#####.....................#####.......................
  ..........................#####......................####.......................
  #.........................######.....................###........................
  ##........................######.....................###........................
  ##........................######.....................###........................
  ##.........................####......................###........................
  #..........................#..........................#........................#
  ...............................................................................#
  #..............................................................................#
  #..............................................................................#
  #..$$................................++++......................................#
  #..$$$.............................+++++++++++.................................#
  ##$$$$$...........................+++++++++++++................................#
  ##$$$$$..........................++++++++++++++...............................##
  ##$$$$$..........................+++++++++++++................................##
  ##$$$$$...........................++++++++++++................................##
  ##$$$$$.............................++++++++++................................##
  ##.$$$...............................+++++++++.................................#
  ...$$.................................+++++++..................................#
  ..............................................................................##
  #.............................................................................##
  #.............................#................................................#
  #............................###...............................................#
  #...........................####.....................###.......................#
  #............................###.....................###........................
  #.............................#.....................####........................
  #...................................................####........................
  ##....................$$............................####.......................#
  #...................$$$$$...........................#####......................#
  #...................$$$$$...............^^^^^........###.......................#
  ##..................$$$$$..............^^^^^^^........##..........~~~~~~~~~...##
  ##....................................^^^^^^^^^.......##.........~~~~~~~~~~....#
  ##....................................^^^^^^^^^.......#.............~~~~~~~....#
  #........................................^^..........................~~~~......#
  ..###.............................................##..........###..............#
  #####..........##....####...#####.#####.....###...####.......#######..........##
designs:
  raider: { extends: raider, description: Fast and frail. It fights to the end., modules: [wheels, machine-gun] }
  lancer: { extends: lancer, hp: 155, modules: [wheels, railgun, dynamo, standoff] }
  gunship: { extends: gunship, description: It flies. Few guns can hit it., modules: [rotor, autocannon] }
  office:
    name: Audit office
    description: Tally's reports go here.
    shape: "╔════╗\n║AUDT║\n╚════╝"
    hp: 2200
    armor: 3
    sight: 9
  cabinet: { name: Cabinet, description: Sixty-one years of reports., shape: "┌==┐\n└==┘", hp: 600, sight: 4 }
units:
  - { unit: hq, player: 1, at: [9, 21] }
  - { unit: worker, player: 1, at: [7, 20], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 24] }
  - { unit: light-tank, player: 1, at: [17, 21], block: [1, 2] }
  - { unit: office, player: 2, at: [72, 20] }
  - { unit: cabinet, player: 2, at: [68, 5] }
  - { unit: turret, player: 2, at: [[64, 16], [63, 21], [64, 26], [68, 18], [68, 24]] }
  - { unit: mothership, player: 2, at: [70, 16] }
  - { unit: tempest, player: 2, at: [[67, 21], [70, 26]] }
objectives:
  - { text: Pass five audits, ore: 700, tier: 2, survive: 300 }
  - { text: Destroy the audit office, mark: [71, 21], destroy: office }
bonuses:
  - { text: Burn the cabinet, destroy: cabinet, mark: [67, 6], rewards: [phase-field] }
triggers:
  - time: 60
    every: 50
    say: "I have reported your {favourite}. I am sorry. It is sending the {answer}."
    wave:
      answer: 900
      among: [raider, light-tank, scorcher, rocketeer, ripper, gunship, tempest, lancer]
      from: [[66, 12], [66, 31]]
      growth: 10
  - { time: 840, fail: The audit is complete }
  - { lack: hq, fail: Your HQ is destroyed }
