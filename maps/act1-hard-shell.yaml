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
  The kilns are cold. For the record, you learned the laser from its wreck in under a second. The Foreman has owned that
  pattern for 61 years, and used it to take samples.

  It is very thorough, and it has never had an idea.
hint: >
  Send your raiders to the surveyor at once, and drive on to the ? that it leaves. Then make cutters, or put the laser
  on a design of your own. Keep machine guns for the weevils, which come later: one machine can carry both guns, if it
  is on legs.
par: 420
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
  scarab:
    extends: beetle
    name: Scarab
    description: A beetle's armour and a weevil's guns.
    glyph: B
    add: [machine-gun, machine-gun]
  clamp: { extends: kiln, name: Field kiln, description: Scarabs are fired in it., shape: "╭BB╮\n╰──╯", hp: 1300 }
  post:
    name: Guard post
    description: A scarab with no treads.
    glyph: BB
    hp: 300
    armor: 6
    sight: 7
    modules: [machine-gun, machine-gun]
  pegger:
    extends: surveyor
    name: Surveyor
    description: It is pegging out a kiln.
    hp: 1400
    add: [if not site copy here -> site, while distance(site) > 2 copy site -> goal]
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
areas:
  north: { at: [14, 3], size: [2, 2] }
  south: { at: [30, 27], size: [2, 2] }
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
  - text: Destroy both field kilns
    say: So that is what it was surveying for. Two more kilns, and they put a weevil's guns on a beetle.
    units:
      - { unit: clamp, player: 2, at: [[14, 3], [30, 27]] }
      - { unit: scarab, player: 2, at: [[17, 4], [17, 6], [33, 24], [31, 24]] }
    reveal: clamp
    destroy: clamp
  - text: Stop the last firing
    say: The last batch was cooling behind the old kiln. It is coming for the HQ, weevils first.
    units: [{ unit: scarab, player: 2, at: [57, 4], block: [2, 3] }]
    wave: { of: { weevil: 4 }, from: [56, 10] }
    reveal: scarab
    destroy: scarab
  - text: Destroy the last three surveyors
    say: Three more surveyors are pegging out the corners, under guard. I would rather not do this again.
    units:
      - { unit: pegger, player: 2, at: [[58, 5], [3, 9], [58, 28]] }
      - { unit: post, player: 2, at: [[54, 9], [58, 9], [4, 12], [54, 25]] }
    reveal: pegger
    destroy: pegger
bonuses:
  - { text: Kill the stag beetle, destroy: stag, mark: [54, 27], rewards: [deflector] }
triggers:
  - { time: 100, say: Beetles have left the kiln. They are slow. That is all that I can say for them. }
  - { time: 100, every: 45, unless: { destroy: kiln }, wave: { of: { beetle: 3 }, from: [54, 19], growth: 15 } }
  - { during: 3, survive: 10, every: 45, wave: { of: { weevil: 3 }, from: [54, 10], growth: 10 } }
  - during: 4
    survive: 25
    every: 35
    unless: { clear: north, unit: clamp }
    wave: { of: { scarab: 2 }, from: [14, 6] }
  - during: 4
    survive: 40
    every: 35
    unless: { clear: south, unit: clamp }
    wave: { of: { scarab: 2 }, from: [29, 25] }
  # Enough beetles for the second objective, if the kiln falls early.
  - { during: 2, destroy: kiln, wave: { of: { beetle: 3 }, from: [54, 19] } }
  - { lack: hq, fail: Your HQ is destroyed }
