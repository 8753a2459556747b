name: Ghosts
description: Something in the woods goes off before you can see it.
chart: { act: II. Revisions, after: [act2-mirror] }
briefing: >
  I sent three scouts into these woods, and have had three receipts.

  A ghost is a cloaked bomb. You see it at three cells, which gives you time to think of the word. It likes a crowd.
  There are mines as well, and something with a railgun.

  They are all made of very little. A detector shows whatever hides within nine cells, and costs less than the paint.

  They come from three dens, which are hidden too. I can give you the clearings.
debriefing: >
  The woods are only woods again.

  I have checked what I said that I would check. I am checking it a second time, in the hope of a different answer.
hint: >
  Ghosts have armour and few hit points, so lasers suit them. Put a detector and Kite on every machine, and move as a
  pack. A detector by your ore saves workers.
par: 330
parts: [detector]
salvage: [cloak, camouflage]
rewards: [smoke-pots, afterburner]
hunt: true
terrain: |
  ^^^....^^^^^.^^^^^^^^^^^^^^^^^.^^^^^^^^^^^^^^.^^^^^^^^^^^..^^^^^^^.^^^^^
  ^^^....^^^^..^^^^^.^^^^^^^..^..^^^^^^^^^^^^^....^^^^^^^^^.^^^^^^^^.^^^^^
  ^^^......^...........^^..........^^^^^...^^^..........^^^..^^^^^^...^^^^
  ^^......................................#.............^^....^.^^....^^^^
  ^^.....................................###............^^^^^..........^^^
  ^^^....................................###...........^^^^^^^^.......^^^^
  ^^^....................................####.........^^^^^..^^^......^^^^
  ^^.....................................###.........^^^^^...^^........^^^
  ^^......................^^^^^^^........###........^^^^^.....^.........^^
  ^^....................^^^^^^^^^^.......##..........^^^^.....^...........
  ^^...................^^^^^^^^^^^....................^^^^^^^^^^.........^
  ^^..................^^^^^^^^^^^^.....................^^^^^^^^^.........^
  ...................^^^^^^^^^^^^^.......................^^^^^..........^^
  ^^^................^^^^^^^^^^^^^^.....................................^^
  ^^^^................^^^^^^^^^^^^^...................................^^^^
  ^^^...................^^^^^^^^^^............^.......................^^^^
  ^^^......................^^^^^............^^^^......................^^^^
  ^^^.....................................^^^^^^^^.....................^^^
  ^^^$$$.................................^^^^^^^^^^.............#......^^^
  ^^$$$$$................................^^^^^^.^^^............###.....^^^
  ..$$$$$................................^^^^.....^............####.....^^
  ..$$$$$................................^^^^.....^............####.....^^
  ..$$$$$.................................^^^^...^^............###......^^
  ..$$$$...................................^^^^..^^............###........
  ...$$$...................................^^^^^^^^............##.........
  ^...$.....................................^^^^^^^......................^
  ^^........................................^^^^^^.......................^
  ^^^......................^^^^..............^^^^^......................^^
  ^^^....................^^^^^^^^^^^.....................................^
  ^^....................^^^^^^^^^^^^^...................................^^
  .....................^^^^^^^^^^^^^^......................^^^^^.......^^^
  ^^^...................^^^^^^^^^^^^^...................^^^^^^^^........^^
  ^^^....................^^^^^^^^^^^...................^^^^^.^^^.........^
  ^^^.....................^^^^^^^^^^..................^^^^....^^..........
  ^^^......................^^^^^^^^^......####.......^^^^^.....^^.........
  ^^.......................^^^^^^^^......#####.......^^^^^.....^^.......^^
  ^^.....................................#####.......^^^^^^^^^^^........^^
  ^^......................................###...........^^^^^^^.........^^
  ^^.......^^...^.........^^............^^^##.............^^^^.........^^^
  ^^......^^^..^^^^....^^^^^.^^.........^^^.....^...^^^^......^.........^^
  ^^.....^^^^^^^^^^^.^^^^^^^^^^^^^...^^.^^^^^..^^^.^^^^^....^^^^^.^^^..^^^
  ^^^....^^^^^^^^^^^.^^^^^^^^^^^^^..^^^^^^^^^^^^^^.^^^^^....^^^^^.^^^^^^^^
designs:
  ghost:
    name: Ghost
    description: A cloaked bomb.
    glyph: g
    hp: 40
    armor: 3
    sight: 8
    modules: [wheels, cloak, demolition-charge, ram]
  banshee:
    name: Banshee
    description: It is heard once.
    glyph: B
    hp: 50
    sight: 10
    modules: [legs, railgun, cloak, dynamo, standoff]
  owl:
    name: Owl
    description: It waits for aircraft.
    glyph: o
    hp: 50
    sight: 11
    modules: [legs, sky-lance, cloak, dynamo]
  den:
    name: Den
    description: Ghosts come out of it.
    shape: "╭gg╮\n╰──╯"
    hp: 4000
    sight: 6
    modules: [camouflage, nanites]
units:
  - { unit: hq, player: 1, at: [9, 20] }
  - { unit: worker, player: 1, at: [7, 19], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 23] }
  - { unit: den, player: 2, at: [[45, 21], [57, 8], [58, 34]] }
  - { unit: ghost, player: 2, at: [[47, 18], [47, 24], [54, 6], [60, 10], [55, 36], [61, 32]] }
  - { unit: owl, player: 2, at: [[48, 19], [48, 23], [59, 5], [61, 9], [60, 36], [62, 33]] }
  - { unit: banshee, player: 2, at: [[48, 21], [60, 7], [61, 35]] }
  - unit: mine
    player: 2
    at:
      [
        [36, 20],
        [37, 23],
        [39, 18],
        [39, 21],
        [41, 24],
        [51, 11],
        [53, 9],
        [54, 13],
        [52, 30],
        [54, 33],
        [57, 28],
        [56, 16],
        [55, 24],
      ]
objectives:
  - { text: Destroy the near den, ore: 600, tier: 2, mark: [44, 21], clear: near, unit: den }
  - { text: Destroy the north den, clear: north, unit: den }
  - { text: Destroy the south den, clear: south, unit: den }
areas:
  near: { at: [43, 19], size: [6, 6] }
  north: { at: [55, 6], size: [6, 6] }
  south: { at: [56, 32], size: [6, 6] }
bonuses:
  - { text: Lose no worker, unless: { lose: worker }, rewards: [jammer] }
triggers:
  - { time: 60, every: 25, wave: { of: { ghost: 8, owl: 1 }, from: [[66, 14], [66, 28]], growth: 15 } }
  - { time: 70, say: I count nothing coming. I count it quite close. }
  - { lack: hq, fail: Your HQ is destroyed }
