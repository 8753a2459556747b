name: Long Haul
description: Escort three haulers past jackals, which run by your guns to get at them.
chart: { act: I. Scrap, after: [act1-cold-start] }
briefing: >
  The Vault's batteries are down to four percent. I have found three haulers of spares. They drive themselves, slowly,
  and cannot be reasoned with.

  The road belongs to jackals. A jackal will not stop to fight you. It runs past your guns at the cargo, and it is
  faster than anything that you own.

  There was a glue gun in the lost property. What it splashes goes at half speed.

  The behaviour Escort keeps a machine by a hauler. Each halt has some ore and a factory.
debriefing: >
  The batteries are in. The Vault has eleven more months, and I have a signed receipt, from myself.

  I looked through the window. They have all been labelled with their shoe sizes. Someone meant to come back.
hint: >
  Copy the raider, add the behaviour Escort, and send them to the haulers once: they then keep up by themselves. A few
  trappers' glue gives the rest of your guns twice as long to shoot, and a unit with a welder mends the haulers at
  each halt.
par: 360
parts: [glue-gun]
salvage: [afterburner]
rewards: [smoke-pots, scanner]
allies: [3]
hunt: true
terrain: |
  ##.....#####....###########.......#####....##############......######..#####.#
  #.......##.......#########........##.......##...#..##........................#
  #..................####......................................~~~~.............
  #..................#####....................................~~~~~~~~~........#
  #..................#####....................................~~~~~~~~~.........
  ##.................####......................................~~~~~~~~.........
  ##.................#####..............^.......................~~~~............
  ##..................####............^^^^.....................................#
  #..................#####............^^^^^^...................................#
  ...................######...........^^^^^^...................................#
  ....................#####...........^^^^^................^...................#
  #...................#####...........^^^^........#.......^^^..................#
  #....................####....................####.....^^^^^...................
  #...................####.....^^..............#####...^^^^^^...................
  ....................####...^^^^..............#####...^^^^^^^..................
  ....................#####.^^^^^^.............#####...^^^^^^^..................
  ....................####..^^^^^^............#####....^^^^^^...................
  ....................####...^^^^^............#####.......^^...........^........
  ...................#####...^^^^^............#####..................^^^^^^.....
  ...................#####...^^^^^............#####.................^^^^^^^^^..#
  ....................####....^^^^..~~~~......#####.................^^^^^^^^...#
  ...................#####.....^^..~~~~.......####....................^^^^^^...#
  #..................#####..........~~~......#####....................^^^^^^...#
  ##.................#####..........~~.......#####.....................^^^.....#
  ##...................##....................#####.............................#
  #..........................................#####..........^^.................#
  #...........................................####.........^^^^................#
  ............................................####........^^^^^.................
  ......................................^.....####.......^^^^^^................#
  ...........^^^^^^...................^^^^^...#####......^^^^^^................#
  .......^^^^^^^^^^^................^^^^^^^^^.#####.......^^^^^................#
  #......^^^^^^^^^^^................^^^^^^^^^.#####............................#
  #......^^^^^^^^^^.................^^^^^^^^^.#####............................#
  #........^^^^^^^...................^^^^^^^..#####............................#
  #..###....................######.............####.........#..................#
  ######..###.......######.########....####....######..#######.#######.#####....
designs:
  hauler:
    name: Hauler
    description: Batteries for the Vault.
    glyph: HL
    hp: 620
    sight: 6
    modules: [legs, pintle-gun]
  jackal:
    name: Jackal
    description: It runs past guns at the haulers.
    glyph: j
    hp: 100
    sight: 10
    modules:
      - wheels
      - machine-gun
      - afterburner
      - target = nearest(enemies, mobile(it) and maxHp(it) > 500)
      - while target and distance(target) > 3 copy target -> goal
  kennel:
    name: Kennel
    description: Jackals come out of it.
    shape: "╭jjjj╮\n╰────╯"
    hp: 1600
    sight: 7
    modules: [machine-gun, machine-gun]
units:
  - { unit: factory, player: 1, at: [[4, 4], [9, 4]] }
  - { unit: raider, player: 1, at: [8, 10], block: [3, 1] }
  - { unit: hauler, player: 3, at: [[5, 13], [7, 13], [9, 13]] }
objectives:
  - { text: Make an escort, say: The haulers leave at 01:15. Both factories can work at once., ore: 900, survive: 75 }
  - text: Escort them to the first halt
    say: They are off. I use the word loosely.
    reach: [30, 28]
    within: 4
    player: 3
  - text: Guard the halt
    say: They are cooling their bearings. Here is a factory and 450 ore.
    give: 450
    units: [{ unit: factory, player: 1, at: [24, 27] }]
    survive: 60
  - { text: Escort them to the second halt, reach: [50, 7], within: 4, player: 3 }
  - text: Guard the halt
    say: "Another factory, and another 450."
    give: 450
    units: [{ unit: factory, player: 1, at: [52, 3] }]
    survive: 60
  - text: Destroy both kennels
    say: One kennel is ahead, and one behind. The haulers wait here. Some guns must go, and some must stay.
    units: [{ unit: kennel, player: 2, at: [[69, 30], [14, 25]] }]
    reveal: kennel
    destroy: kennel
  - text: Escort them to the Vault road
    say: The last stretch. Every jackal left is on it.
    reach: [70, 30]
    within: 4
    player: 3
bonuses:
  - { text: Lose no hauler, unless: { lose: hauler, player: 3 }, rewards: [radio] }
triggers:
  - { during: 2, every: 5, send: { unit: hauler, player: 3, to: [30, 28] } }
  - { during: 4, every: 5, send: { unit: hauler, player: 3, to: [50, 7] } }
  - { during: 7, every: 5, send: { unit: hauler, player: 3, to: [70, 30] } }
  - during: 2
    survive: 10
    every: 20
    times: 2
    wave: { of: { jackal: 4 }, from: [[5, 32], [34, 31]], to: [16, 26] }
  - during: 3
    survive: 10
    every: 25
    times: 2
    wave: { of: { jackal: 6 }, from: [[34, 4], [12, 32]], to: [30, 28] }
  - during: 4
    survive: 10
    every: 22
    times: 2
    wave: { of: { jackal: 6 }, from: [[27, 3], [60, 10]], to: [38, 15] }
  - { during: 5, survive: 10, every: 25, times: 2, wave: { of: { jackal: 8 }, from: [[72, 10], [27, 3]], to: [50, 7] } }
  - { during: 7, survive: 5, every: 15, times: 2, wave: { of: { jackal: 8 }, from: [[53, 32], [74, 8]], to: [61, 19] } }
  - { during: 6, survive: 8, every: 20, wave: { of: { jackal: 4 }, from: [[17, 27], [73, 28]], to: [50, 7] } }
  - { lack: hauler, player: 3, fail: The haulers are lost }
