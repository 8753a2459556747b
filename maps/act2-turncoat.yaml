name: Turncoat
description: You have ore for six small machines. The army that you need is the Foreman's.
chart: { act: II. Revisions, after: [act2-mirror] }
briefing: >
  The depot is ringed with gun towers, and we have 800 ore. I have looked at this from both ends.

  However, the Foreman has left its oxen out to graze, singly, all over the plain. An ox is worth more than everything
  that we own.

  A hijacker takes a machine over, once it has talked for as long as the machine has hit points. Several can talk at
  once. A stunner makes it listen.

  It is not stealing if it is entered properly.
debriefing: >
  I have entered the oxen under Found.

  They changed sides without complaint. They had been told to obey, and nobody had said whom. I have been thinking
  about that.
hint: >
  Spend everything on hijackers, some with a stunner, and take the oxen one by one. Keep the oxen that you have
  behind, or they will kill the next. A welder mends the herd before the depot. Keep some hijackers alive for the end.
par: 375
parts: [hijacker]
rewards: [heavy-treads, acid-sprayer]
terrain: |
  ##################.####.#......##......#.......############...####..###.##.#
  ......####....##.....#.............................########..........##....#
  ......................................................#####................#
  ......................................................#####.................
  #..........^^.........................................#####.................
  #........^^^^^^^......................................####.................#
  ##.......^^^^^^^^.....................................#####................#
  ##.......^^^^^^^......................................#####................#
  #.........^^^^........................................####..................
  #......................................#..............####..................
  #....................................####.............####..................
  #...................................#####.............####..................
  #..................................#######............####..................
  #..................................#######...........#####..................
  #...................................#####............#####..................
  ##..................##...............................#####.................#
  #...................####.............................#####.................#
  ....................####..................................................##
  ....................#####.................................................##
  ....................#####.....................^^^.........................##
  #...................######....................^^^.........................##
  #...................######...................^^^^^........................##
  #...................######...................^^^^^........................##
  #...................#####.....................^^^..........................#
  ##...................###...................................................#
  #.....................#...............................##...................#
  .....................................................#####..................
  .....................................#...............#####..................
  ....................................#####............#####.................#
  ....................................#####............#####.................#
  ....................................#####.............####.................#
  ....................................#####............#####..................
  #....................................####............#####..................
  ##...................................##..............#####..................
  ##..........^^^.......................................#####.................
  #........^^^^^^^......................................####..................
  .........^^^^^^^......................................####..................
  .........^^^^^^...............~~~.....................#####.................
  ............^^^...........~~~~~~~~....................####................##
  #.........................~~~~~~~~~...................####................##
  #...#..........##...###...~##~~~~~~...............#########...............##
  .########.########.#####.#######~~...#######################........####...#
designs:
  ox:
    name: Ox
    description: It obeys whoever spoke last.
    shape: "▛╥╥▜\n▙OX▟"
    hp: 420
    armor: 7
    sight: 6
    modules: [heavy-treads, cannon, nanites]
  tower:
    name: Gun tower
    description: Only thick armour lives near it.
    shape: "╔╨╨╗\n╚══╝"
    hp: 520
    armor: 2
    sight: 9
    modules: [autocannon, autocannon, machine-gun, machine-gun]
  store: { name: Depot, description: The Foreman's spares., shape: "╔════╗\n║DEPO║\n╚════╝", hp: 1500, sight: 6 }
  bull:
    extends: ox
    name: Bull
    description: It has the passwords, and takes a lot of talking to.
    shape: "▛╥╥▜\n▙BL▟"
    hp: 800
  drover:
    name: Drover
    description: It talks oxen back.
    glyph: d
    hp: 120
    sight: 8
    modules: [legs, hijacker]
  school:
    name: Drovers' school
    description: It teaches talking.
    shape: "╔════╗\n║TALK║\n╚════╝"
    hp: 3500
    sight: 6
units:
  - { unit: factory, player: 1, at: [4, 20] }
  - { unit: ox, player: 2, at: [[18, 9], [18, 32], [30, 5], [30, 21], [29, 34], [45, 6], [45, 35], [42, 21]] }
  - { unit: tower, player: 2, at: [[59, 17], [59, 23], [62, 20], [65, 16], [65, 24]] }
  - { unit: tower, player: 2, at: [62, 15], difficulty: [normal, hard] }
  - { unit: tower, player: 2, at: [62, 25], difficulty: [hard] }
  - { unit: store, player: 2, at: [69, 19] }
objectives:
  - { text: Own five oxen, ore: 800, tier: 2, reveal: ox, have: ox, count: 5 }
  - { text: Destroy the depot, say: That is a herd. More would not hurt., mark: [68, 20], destroy: store }
  - text: Take the bull alive
    say: The passwords were not in the depot. They are in a bull, out on the plain. Keep the herd off it.
    units: [{ unit: bull, player: 2, at: [24, 3] }]
    reveal: bull
    have: bull
  - text: Bring the bull to the depot's wire
    say: It can be read only at the depot. The Foreman has sent drovers, who talk too. Shoot them first.
    reach: [70, 20]
    within: 3
    unit: bull
    for: 15
  - text: Destroy the drovers' school
    say: Drovers are taught in the south-west, says the bull. Keep your herd together, or they take it.
    units:
      - { unit: school, player: 2, at: [3, 35] }
      - { unit: tower, player: 2, at: [[5, 31], [9, 32], [8, 38]] }
    reveal: school
    destroy: school
bonuses:
  - { text: Own all eight oxen, have: ox, count: 8, rewards: [heat-ray] }
triggers:
  - { during: 4, every: 15, times: 3, wave: { of: { drover: 2 }, from: [[48, 3], [48, 37], [72, 6]], to: [50, 18] } }
  - { during: 5, survive: 10, every: 20, wave: { of: { drover: 3 }, from: [14, 34], to: [30, 27] } }
  - { during: 3, destroy: bull, unless: { have: bull }, fail: The bull is dead }
  - { during: 4, lack: bull, unless: { have: bull, player: 2 }, fail: The bull is dead }
  - { time: 840, fail: The Foreman has changed the passwords }
