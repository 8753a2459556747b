name: Tidewater
description: Three rigs on three islands, and armoured boats between them.
chart: { act: II. Revisions, after: [act1-the-breaker] }
briefing: >
  So the Foreman woke you. It cannot invent, and its order says "until the design is final". It needs someone to make
  the designs fail. You are the test department.

  We could refuse. Then it would finish the Vault by Thursday. I have put this under Lesser Evils.

  It has rigs at sea, sieving the water for metal. Here is a hover skirt. It lifts very little, and the one pattern
  that we have for it, the skimmer, would only polish their boats.

  What would you put on it?
debriefing: >
  The rigs are sunk. From the last one I could see the far shore, and what is left of the Foreman's works. It has
  eaten its own roof.

  I felt something about that. I have no column for it.
hint: >
  Pikes and limpets have thick armour and guns that reach five cells. Rockets reach six and hit hard, and they are
  light enough for a hover skirt. Add Stand off. Tugs stop rockets, but not bullets.
par: 390
parts: [hover-skirt]
salvage: [troop-bay]
rewards: [railgun, nanites]
hunt: true
terrain: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~......~~~~~~~~~~~~~~~~~~~....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~...^^^^^......~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...~~~~~~~~
  ~~~....^^^^^^^......~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~......~~~~~~~
  ~~.......^^^^........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~
  ~~...................~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.........~~~~~~
  ~....................~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........##~~~~~
  ....$$...............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.........#~~~~~
  ...$$$...............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..........#~~~~
  ..$$$$$..............~~~~~~~~~~~~.~~~~~~~~~~~~~~~~~~~~~~~~~~~............~~~
  ..$$$$$..............~~~~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~.............~~
  ..$$$$$..............~~~~~~~~~.^^^^^~~~~~~~~~~~~~~~~~~~~~~~~~.............~~
  ..$$$$$..............~~~~~~~~~~.^^...~~~~~~~~~~~~~~~~~~~~~~~.............~~~
  ..$$$$...............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.............~~~
  ...$$$...............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~............~~~~
  ....$...............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~............~~~~
  ....................~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..........~~~~~
  ~..................~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..~~~~~~~
  ~~........^^^^....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~......^^^^^^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~.....^^^^.~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~......~~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.............~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..............~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.............~~~~~~~~~~~~~~~~~~..~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~...........~~~~~~~~~~~~~~~~~~.....~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..........~~~~~~~~~~~~~~~~~.......~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~~......~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
designs:
  pike:
    name: Pike
    description: An armoured boat.
    glyph: P
    hp: 120
    armor: 5
    sight: 8
    modules: [hover-skirt, autocannon]
  limpet:
    name: Limpet
    description: It reaches five cells.
    shape: "╭╨╨╮\n╰──╯"
    hp: 700
    armor: 6
    sight: 8
    modules: [autocannon, autocannon, nanites]
  rig: { name: Rig, description: It sieves the sea., shape: "┌╱╲╱╲┐\n│RIG │\n└────┘", hp: 3000, armor: 5, sight: 6 }
  ferry: { name: Ferry, description: It has not moved in years., glyph: "[]", hp: 400, sight: 4, modules: [troop-bay] }
  tug:
    extends: pike
    name: Tug
    description: A boat that shoots rockets down.
    glyph: T
    armor: 1
    modules: [hover-skirt, machine-gun, point-defence, dynamo]
  dredger:
    name: Dredger
    description: It has come for the island.
    shape: "╭▼▼╮\n╰──╯"
    hp: 1200
    armor: 5
    sight: 8
    modules: [autocannon]
  barge:
    name: Barge
    description: It is taking the beach to the Foreman.
    glyph: "◆◆"
    hp: 700
    armor: 2
    sight: 5
    modules: [hover-skirt, point-defence, dynamo, "while 1 order move(at(74, 2))"]
  yard: { name: Boatyard, description: Tugs come out of it., shape: "╭TT╮\n╰──╯", hp: 3500, armor: 3, sight: 8 }
units:
  - { unit: hq, player: 1, at: [9, 20] }
  - { unit: worker, player: 1, at: [7, 19], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 23] }
  - { unit: rig, player: 2, at: [[40, 5], [42, 34], [66, 19]] }
  - { unit: limpet, player: 2, at: [[37, 7], [39, 34], [62, 17], [62, 22]] }
  - { unit: limpet, player: 2, at: [[43, 8], [45, 33], [63, 20]], difficulty: [normal, hard] }
  - { unit: ferry, player: 2, at: [68, 37] }
objectives:
  - { text: Sink the three rigs, ore: 600, tier: 2, reveal: rig, lose: rig, player: 2, count: 3 }
  - text: Destroy both dredgers
    say: It has found a better source of metal, and we are standing on it. Its tugs shoot rockets down.
    units: [{ unit: dredger, player: 2, at: [[15, 12], [7, 30]] }]
    wave: { of: { tug: 4 }, from: [24, 8] }
    reveal: dredger
    destroy: dredger
  - text: Sink the barges
    say: Three barges are leaving with our beach, for the north-east corner. Let none get there.
    units: [{ unit: barge, player: 2, at: [[24, 38], [22, 2], [50, 40]] }]
    wave: { of: { tug: 3, pike: 2 }, from: [50, 20] }
    reveal: barge
    destroy: barge
  - text: Destroy the boatyard
    say: The tugs come from a yard on the south-east islet. It has just launched all that it had.
    units:
      - { unit: yard, player: 2, at: [67, 35] }
      - { unit: limpet, player: 2, at: [69, 36] }
    wave: { of: { tug: 5, pike: 2 }, from: [63, 35] }
    reveal: yard
    destroy: yard
bonuses:
  - { text: Lose fewer than fifteen machines, unless: { lose: all, count: 15 }, rewards: [rotor] }
triggers:
  - { time: 80, say: Boats. They have your beetle's armour. I mean its beetle's. }
  - { during: 1, time: 80, every: 45, wave: { of: { pike: 3 }, from: [[56, 10], [56, 31]], growth: 18 } }
  - { reach: [74, 2], unit: barge, player: 2, fail: A barge has got away }
  - { during: 1, time: 720, fail: The rigs have what they came for }
  - { lack: hq, fail: Your HQ is destroyed }
