name: Cold Start
description: Wake up, build a factory, and find out what has been eating the walls.
chart: { act: I. Scrap }
briefing: >
  Good morning, Draughtsman. You have been switched off for 61 years. I am Tally. I count things.

  Your library of patterns burned. I saved ten modules, and I have counted them twice.

  The Company left this mine without cancelling its last order. The Foreman is still filling it. It ran out of ore in
  the spring, and has started on the buildings. We are a building.

  Its mites carry saws, which cut only what they touch. A machine that backed away as it fired would never be touched.
  I mention it.
debriefing: >
  The nest was built of our east wing. It is our east wing again, with tooth marks.

  Its last instruction was to go north when it had finished with us. There is nothing north but the Vault, where 4,112
  miners are asleep, waiting for a ship.

  The Foreman has them down as 900 tonnes of mixed metal.
hint: >
  Keep a factory making raiders. Better still, copy the raider in the workshop and give it the behaviour Kite: a saw
  cannot cut what backs away. Later, keep guns close to the worker and the cart.
par: 390
parts: [legs, wheels, machine-gun, drill, crane, wrench, welder, hopper, workbench, assembly-line]
salvage: [saw]
rewards: [treads, plating]
hunt: true
terrain: |
  ###.#######...###...######......###...######..#######.
  ##...###............####........^..............##.....
  #...................#####....^^^^^^^..................
  #...................#####...^^^^^^^^.................#
  #...................######...^^^^^^^.................#
  ....................######...........................#
  ....................######...........................#
  #...................#####............................#
  ##...................####.............................
  ##..$................#..............###...............
  #..$$$.............................#####..............
  #.$$$$.............................####...............
  #.$$$$.............................####...............
  #..$$$..............................###..............#
  ##.$$$..............................................##
  ##..$$................##.......$....................##
  #....................#####....$$$...................##
  #....................######..$$$$....................#
  #....................#######..$$$....................#
  #....................#######.........................#
  #............^^......########.................^^.....#
  #..........^^^^^^^..#########......~~~.....^^^^^^....#
  #..........^^^^^^^^..########.....~~~~~~...^^^^^^^...#
  #..........^^^^^^....########....~~~~~~~~..^^^^^^^^..#
  #.##.###.....^##......####...#..###~~~~~.......##..#.#
  ##################...#####################....########
designs:
  mite: { name: Mite, description: It cuts only what it touches., glyph: x, hp: 70, sight: 7, modules: [legs, saw] }
  nest: { name: Nest, description: Mites come out of it., shape: "╭xxxx╮\n│NEST│\n╰────╯", hp: 2400, sight: 7 }
  burrow: { name: Burrow, description: Mites come up here., shape: "╭xx╮\n╰──╯", hp: 700, sight: 5 }
  skitter:
    name: Skitter
    description: A mite on wheels. It catches what backs away, and breaks easily.
    glyph: k
    hp: 45
    sight: 8
    modules: [wheels, saw, afterburner]
  queen:
    name: Queen
    description: She cuts only what she touches, and only once.
    shape: "╭xx╮\n╰QQ╯"
    hp: 2600
    armor: 2
    sight: 8
    modules: [treads, treads, saw, saw, saw, saw, dynamo]
  cart: { name: Cart, description: What is left of our east wing., glyph: "[]", hp: 700, sight: 6, modules: [legs] }
units:
  - { unit: hq, player: 1, at: [9, 11] }
  - { unit: worker, player: 1, at: [7, 10], block: [2, 4] }
  - { unit: raider, player: 1, at: [[15, 11], [15, 13], [16, 12]] }
  - { unit: nest, player: 2, at: [48, 10] }
  - { unit: burrow, player: 2, at: [[38, 3], [32, 20]] }
  - { unit: mite, player: 2, at: [[30, 19], [35, 19], [35, 5]] }
  - unit: mite
    player: 2
    at: [[45, 9], [45, 11], [45, 13], [46, 8], [46, 14], [44, 10], [44, 12], [36, 5], [40, 6]]
  - { unit: mite, player: 2, at: [[43, 9], [43, 11], [43, 13]], difficulty: [normal, hard] }
areas:
  north: { at: [38, 3], size: [2, 2] }
  south: { at: [32, 20], size: [2, 2] }
objectives:
  - text: Build a factory
    message: "{worker} takes a worker, {build} lists buildings, and [f] is the factory."
    have: factory
  - text: Beat off the mites
    say: "{designer} opens the workshop, and stops the clock. Copy the raider, and add Kite with [b]."
    lose: mite
    player: 2
    count: 14
  - text: Destroy both burrows
    say: They come up in two burrows, north and south. They will not stop until you go there.
    reveal: burrow
    lose: burrow
    player: 2
    count: 2
  - text: Destroy the nest
    say: The tunnels lead to a nest, at the X. It has noticed, and is making them faster.
    mark: [47, 11]
    destroy: nest
  - text: Destroy the burrows behind you
    say: The nest was empty. They have tunnelled under us, and put wheels on the mites. Please come home.
    units: [{ unit: burrow, player: 2, at: [[4, 3], [17, 22], [17, 3]] }]
    wave: { of: { skitter: 5 }, from: [16, 6] }
    reveal: burrow
    destroy: burrow
  - text: Kill the queen
    say: That has brought up the queen, in the far corner. She is slow. Let nothing stand still near her.
    units: [{ unit: queen, player: 2, at: [48, 3] }]
    wave: { of: { mite: 10 }, from: [46, 6] }
    reveal: queen
    destroy: queen
  - text: Take a worker to her hoard
    say: Our east wing is in a heap at the X. A worker can load it in ten seconds. Do not send it alone.
    wave: { of: { skitter: 5 }, from: [50, 20] }
    reach: [50, 21]
    unit: worker
    for: 10
  - text: Bring the cart home
    say: A cart cannot back away. Kill the last skitters before they reach it.
    units: [{ unit: cart, player: 1, at: [51, 23] }]
    reach: [15, 12]
    within: 3
    unit: cart
  - text: Rebuild the east wing as a depot
    say: Unloaded. A depot takes ore and mends. Guard the builder, for the brood has followed us.
    message: "{worker} takes a worker, {build} lists buildings, and [d] is the depot."
    give: 200
    wave: { of: { mite: 8, skitter: 6 }, from: [36, 12] }
    have: depot
bonuses:
  - { text: Lose fewer than twenty machines, unless: { lose: all, count: 20 }, rewards: [radar] }
triggers:
  - time: 35
    say: Three mites from the east. They have come for the door.
    wave: { of: { mite: 3 }, from: [30, 12] }
  - time: 65
    every: 50
    unless: { clear: south, unit: burrow }
    wave: { of: { mite: 4 }, from: [31, 22], growth: 25 }
  - time: 90
    every: 50
    unless: { clear: north, unit: burrow }
    wave: { of: { mite: 4 }, from: [40, 5], growth: 25 }
  - { during: 4, every: 25, wave: { of: { mite: 5 }, from: [47, 15], growth: 15 } }
  - { during: 5, survive: 15, every: 20, wave: { of: { skitter: 3 }, from: [[6, 5], [16, 20]] } }
  - { during: 6, survive: 15, every: 20, wave: { of: { mite: 4 }, from: [48, 6] } }
  - { during: 8, survive: 15, every: 15, times: 4, wave: { of: { skitter: 4 }, from: [[44, 5], [28, 7]] } }
  - { lose: cart, fail: The cart is lost }
  - { lack: hq, fail: Your HQ is destroyed }
