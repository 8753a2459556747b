name: Quiet Hours
description: Nothing that you can afford could win a fight here. Do not have one.
chart: { act: III. Final, after: [act3-early-risers] }
briefing: >
  A receipt needs an order number. It is kept in three parts, in three reading rooms, in the Foreman's archive.
  Something of ours must stand in each for half a minute. Then there is the way out.

  The porters would kill any army that we could pay for. A cloak hides a machine from all that is more than three
  cells off, as long as it never fires. So give it nothing to fire.

  The lamps see through cloaks, to nine cells. I have marked them. One of them is carried about.

  There is ore for a handful of tries.
debriefing: >
  The order number is 1.

  I had hoped for more, after all that. But it means that there was never another. It has been doing the only thing
  that anyone ever asked of it.
hint: >
  Make something fast with a cloak, a long sight and no gun. Use move, not attack-move. Go round the fixed lamps by
  the side passages, and wait for a carried lamp to pass.
par: 390
rewards: [warp-core, smoke-pots]
terrain: |
  ##################################################################......########
  ##################################################################......########
  ##################################################################......########
  ##########################################....###################.......########
  ########################...#.#..........................#..###..........########
  #######################.................................................########
  ######################.................................................#########
  #####################..................................................#########
  #####################.................................................##########
  ######################...............#.........................###...###########
  #####################......#####.######.....########..........##################
  #####################......############......###########......##################
  #####################......############.....############......##################
  #####################......############.....############......##################
  #####......##########......############.....############......##################
  ####........#########.....#############.....############.....###################
  ###.........#########.....#############.....############.....###################
  ###..........#######......#############.....############.....#############.#####
  ###..........#######......#############.....############.....###########......##
  ###............###........#####...............#.#..#..........#...###..........#
  ###.............................................................................
  ###.............................................................................
  ###.............................................................................
  ###.............................................................................
  ###.............................................................................
  ##.............##.........####...####.......####...##........##.#...............
  ##............#######.....#############.....############.....#######............
  ##...........########.....#############......##########.......#######...........
  ###.........########......#############......##########.......########.......###
  ####........########......#############.....###########.......##################
  ######.....##########......############.....############.....###################
  ####################.......############.....############.....###################
  #####################......############.....############.....###################
  #####################......############.....############.....###################
  #####################......##.#..######.....##########.......######...##########
  #####################..............#........#..................##......#########
  #####################..................................................#########
  #####################..................................................#########
  #####################...................................................########
  ######################..................................................########
  ##########################.##...............................#..#........########
  ###################################.##...#...#####################......########
  ##################################################################......########
  ##################################################################......########
designs:
  porter:
    name: Porter
    description: It asks for your ticket.
    shape: "▛╥╥▜\n▙PP▟"
    hp: 6000
    armor: 6
    sight: 10
    modules: [railgun, railgun, sky-lance, point-defence, point-defence, nanites, reactor]
  lamp:
    name: Lamp
    description: It sees through cloaks to nine cells.
    glyph: "()"
    hp: 3000
    armor: 6
    sight: 9
    modules: [detector, railgun, autocannon, dynamo]
  lantern:
    name: Lantern
    description: A lamp that is carried about.
    glyph: "@"
    hp: 600
    armor: 1
    sight: 9
    modules:
      - legs
      - detector
      - autocannon
      - while doing(self, idle) order patrol(at(58, 34))
  ledger:
    name: Ledger
    description: The order book, on legs. It has a cloak, and no hurry.
    glyph: L
    hp: 300
    sight: 10
    modules: [legs, cloak]
  usher:
    extends: lantern
    name: Lantern
    modules: [legs, detector, autocannon, "while doing(self, idle) order patrol(at(23, 31))"]
units:
  - { unit: factory, player: 1, at: [4, 21] }
  - { unit: lamp, player: 2, at: [[32, 22], [49, 5], [49, 39]] }
  - { unit: porter, player: 2, at: [[68, 0], [78, 24], [68, 42]] }
  - { unit: lantern, player: 2, at: [58, 10] }
objectives:
  - text: Read in the north room
    say: Draw something with a cloak, keep it away from the lamps, and stand it at the X for thirty seconds.
    ore: 500
    tier: 3
    reveal: all
    reach: [68, 7]
    for: 30
  - { text: Read in the east room, say: One third of a number., reach: [72, 24], for: 30 }
  - { text: Read in the south room, say: Two thirds. So far it is all noughts., reach: [68, 36], for: 30 }
  - text: Fetch the ledger
    say: A number is no good without the ledger, in the north room. You must get past the lantern.
    reach: [68, 7]
  - text: Take the ledger to be stamped
    say: It walks, slowly, and there is only one. The stamp is in the north gallery.
    units: [{ unit: ledger, player: 1, at: [68, 6] }]
    reach: [36, 7]
    unit: ledger
    for: 10
  - text: Have it countersigned
    say: And again in the south gallery. Naturally.
    reach: [36, 37]
    unit: ledger
    for: 10
  - text: Bring the ledger out
    say: That was heard. A lamp now shuts the south passage, and a second lantern walks the north one.
    units:
      - { unit: lamp, player: 2, at: [22, 34] }
      - { unit: usher, player: 2, at: [23, 8] }
    reveal: all
    reach: [8, 21]
    within: 3
    unit: ledger
bonuses:
  - { text: Lose nothing, unless: { lose: all }, rewards: [afterburner] }
triggers:
  - { lose: ledger, fail: The ledger is lost }
  - { time: 900, fail: The archive has closed }
  - { time: 660, difficulty: [normal], fail: The archive has closed }
  - { time: 480, difficulty: [hard], fail: The archive has closed }
