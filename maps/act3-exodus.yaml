name: Exodus
description: Escort the sleepers with no radio, against answers to your escort.
chart: { act: III. Final, after: [act3-early-risers] }
briefing: >
  The Vault will not last, so we are moving it. Four crawlers, a thousand sleepers in each, to the landing field.

  The Foreman is jamming again. Your machines must find the crawlers, stay by them and pick their own fights. An ally
  counts among the friends that logic can see, and a team cell can tell the others where.

  I shall go on reporting, and it will go on answering your favourite.

  I used to count them as one item. It is harder in four.
debriefing: >
  They are on the landing field. There is no ship. The Company will not send one while an order is open.

  So that is that. Bring me to the desk.
hint: |
  Keep the escort by the crawlers, with these lines:
  ward = highest(friends, maxHp(it), mobile(it))
  while maxHp(ward) > 1000 copy ward -> team.convoy
  while distance(team.convoy) > 4 order attackMove(team.convoy)
rewards: [phase-field, scanner]
allies: [3]
hunt: true
terrain: |
  #........##...#####.################.....######.....#################..#######......
  #..............##........#######..#.........................##......................
  #.......................#####.......................................................
  .........................####...........^.....................................~.....
  ........................#####........^^^^^^^^............................~~~~~~~....
  ##......................#####........^^^^^^^............................~~~~~~~~....
  ##.......................####........^^^^^^...............................~~~~~~....
  #........................####.........^^^^.................................~~~......
  #.......................#####......................................................#
  #.......................#####......................................................#
  #.......................#####......................................................#
  .........................####.......................................................
  .........................####.......................................................
  #........................####......................................................#
  ##.......................#####....................................................##
  ##.......................#####.......................##............^..............##
  ##......................#####......................#####..........^^^^^............#
  #........................####......................#####..........^^^^^.............
  .........................#####.....................#####..........^^^^^.............
  .........................####......................#####..........^^^^^............#
  .........................####.......................####..........^^^^............##
  .........................#####.....................#####...........^^.............##
  .........................#####.....................#####...........................#
  ..........................####......................###............................#
  ...........................##.......................####...........................#
  #...................................................####...........................#
  #...................................................####...........................#
  ##..................................................####...........................#
  ##..................................................####...........................#
  #...................................................####...........................#
  #...................................................####...........................#
  #...................................................#####..........................#
  ....................................................#####..........................#
  ............^^^^....................................####............................
  ...........^^^^^^......................^^...........#####..........................#
  #..........^^^^^^^^..................^^^^^^^........#####..........................#
  #..........^^^^^^^...................^^^^^^^........#####..........................#
  #............^^^......................^^^^^^........#####..........................#
  .....###...###...###......##...........##^...........###................##.........#
  ..##.####.###################....#########..###.....#####.............####.........#
designs:
  raider: { extends: raider, description: Fast and frail. It fights to the end., modules: [wheels, machine-gun] }
  lancer: { extends: lancer, hp: 155, modules: [wheels, railgun, dynamo, standoff] }
  gunship: { extends: gunship, description: It flies. Few guns can hit it., modules: [rotor, autocannon] }
  crawler:
    name: Crawler
    description: A thousand asleep.
    shape: "╔zz╗\n╚══╝"
    hp: 3000
    sight: 11
    modules:
      - treads
      - nanites
      - while ticks > 2400 order move(at(75, 27 + 2 * rank))
  bailiff:
    name: Bailiff
    description: It has come for the sleepers.
    glyph: B
    hp: 260
    armor: 2
    sight: 10
    modules: [treads, cannon, "target = nearest(enemies, maxHp(it) > 1000)"]
units:
  - { unit: factory, player: 1, at: [[3, 4], [3, 9], [3, 14]] }
  - { unit: crawler, player: 3, at: [[9, 5], [9, 8], [9, 11], [9, 14]] }
objectives:
  - text: Make an escort
    say: They leave at 02:00. The workshop stops the clock.
    jam: true
    ore: 3600
    tier: 3
    survive: 120
  - { text: Bring three to the field, enter: field, player: 3, count: 3 }
  - text: Beat off the bailiffs
    say: Bailiffs are following our tracks. The field has a factory, and 1,200 ore. We are still jammed.
    give: 1200
    units:
      - { unit: factory, player: 1, at: [77, 22] }
      - { unit: bailiff, player: 2, at: [30, 28], block: [2, 2] }
    reveal: bailiff
    destroy: bailiff
areas:
  field: { at: [70, 25], size: [11, 12] }
bonuses:
  - { text: Lose no crawler, unless: { lose: crawler, player: 3 }, rewards: [dozer-blade] }
triggers:
  - during: 2
    time: 140
    every: 30
    say: "The {answer}, for your {favourite}."
    wave:
      answer: 340
      among: [raider, light-tank, scorcher, rocketeer, ripper, gunship, tempest, lancer]
      from: [[36, 33], [36, 8], [62, 8], [64, 34]]
      growth: 8
  - { lack: crawler, player: 3, count: 3, fail: Two crawlers are lost }
