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
  The nest was built of our east wing. I have written it off.

  Its last instruction was to go north when it had finished with us. There is nothing north but the Vault, where 4,112
  miners are asleep, waiting for a ship.

  The Foreman has them down as 900 tonnes of mixed metal.
hint: >
  Keep a factory making raiders. Better still, copy the raider in the workshop and give it the behaviour Kite: a saw
  cannot cut what backs away.
par: 300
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
bonuses:
  - { text: Lose fewer than three machines, unless: { lose: all, count: 3 }, rewards: [radar] }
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
  - { lack: hq, fail: Your HQ is destroyed }
