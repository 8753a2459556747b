name: Sign Here
description: Everything that the Foreman has learned from you, and then its desk.
chart: { act: III. Final, after: [act3-exodus, act3-press-gang, act3-quiet-hours], needs: 2 }
briefing: >
  Two pylons hold its door shut. Behind the door is the Foreman, in person, wearing every good idea that you ever had.
  Behind the Foreman is the desk.

  Until then it will copy your favourite and answer it, by turns.

  The receipt says: "I confirm that this design is final." It is not true. No design is. You would beat it by Tuesday.

  I have never written down a thing that was not so. I have had myself put on wheels.
debriefing: >
  Received in full. Design final. Signed, Tally.

  The lines stopped one after another, all the way to the coast. The Foreman printed one more note. It says: "Thank
  you. Was it good?"

  I told it yes. That is two now. It gets easier.

  The ship is due in spring. 4,112 passengers, and, if you will come, two items of office equipment.
hint: >
  Take the two spare ore fields early. The Foreman outranges most guns, but a stunner stops it, and it has little for
  aircraft. Keep Tally at home until the mesa is clear.
par: 540
parts: [lift-fans, particle-lance]
rewards: [crucible, missile-rack]
hunt: true
terrain: |
  #########.....####..........##############.....###..#####..#####...####......###......######
  ##...#.##..........................##...#......##.........................................##
  ##..........................................................................................
  ............................................................................................
  ............^^^^.......$$...................................................................
  #...........^^^^^.....$$$$$..................+++++.........................................#
  #..........^^^^^^^...$$$$$$$................+++++++.......................................##
  ##.........^^^^^^^....$$$$$$...............+++++++++.......................................#
  #............^^.........$................+++++++++++.......................................#
  ........................................++++++++++++........................%%%.............
  ........................................+++++++++++.....................%%%%%+%%%%.........#
  .........................................++++++++++...................%%%++++++++%%........#
  ..........................................+++++++++..................%%+++++++++++%%%......#
  ....................................................................%%++++++++++++++%%....##
  #..................................................................%%++++++++++++++++%....##
  #.................................................................%%+++++++++++++++++%%...##
  #................................................................%%+++++++++++++++++++%%..##
  .................................................................%+++++++++++++++++++++%....
  ................................................................%%+++++++++++++++++++++%%...
  ...$$$..........................##..............................%+++++++++++++++++++++++%.##
  #..$$$..........................##..............................=+++++++++++++++++++++++%%##
  #.$$$$$........................###..................#...........=+++++++++++++++++++++++++##
  #.$$$$$........................###.................###..........=++++++++++++++++++++++++%##
  ##$$$$$........................###.................###..........=++++++++++++++++++++++++%.#
  ##$$$$$........................###................####..........=+++++++++++++++++++++++%%..
  ##$$$$$........................###.................####.........=+++++++++++++++++++++++%...
  #.$$$$$........................###.................####.........==++++++++++++++++++++++%...
  #.$$$$$........................###...............................=+++++++++++++++++++++%%...
  #..$$$$........................###...............................%+++++++++++++++++++++%...#
  #..$$$...........................#...............................%++++++++++++++++++++%%...#
  #................................................................%++++++++++++++++++++%....#
  #................................................................%%++++++++++++++++++%%....#
  #.................................................................%++++++++++++++++++%.....#
  #.................................................................%%++++++++++++++++%%......
  #..................................................................%++++++++++++++++%......#
  #..................................................................%%++++++++++++++%%......#
  #........................................+++++++++..................%%++++++++++++%%.......#
  #.......................................++++++++++++.................%%++++++++++%%........#
  .........................................++++++++++++.................%%%%+++++%%%.........#
  ........................$................+++++++++++++...................%%%%%%%............
  ............^^^.......$$$$$$.............++++++++++++.......................................
  ...........^^^^^^^...$$$$$$$..............++++++++++........................................
  ..........^^^^^^^^^..$$$$$$................+++++++..........................................
  ...........^^^^^^^^....$.....................+++............................................
  ..........................................................................................##
  ..........................................................................................##
  ..........................................................#......##.............#####......#
  ###.....###...#########..####..####.##...#######....########.....############..#############
designs:
  raider: { extends: raider, description: Fast and frail. It fights to the end., modules: [wheels, machine-gun] }
  lancer: { extends: lancer, hp: 155, modules: [wheels, railgun, dynamo, standoff] }
  gunship: { extends: gunship, description: It flies. Few guns can hit it., modules: [rotor, autocannon] }
  pylon:
    name: Pylon
    description: It holds the door shut.
    shape: "╭╱╲╮\n╰╲╱╯"
    hp: 1800
    armor: 3
    sight: 9
    modules: [arc-coil, railgun, dynamo]
  foreman:
    name: The Foreman
    description: Revision 24.
    shape: "▛╥╱╲╥╥╥▜\n▌FOREMN▐\n▙══════▟"
    hp: 5000
    armor: 4
    sight: 11
    modules:
      [
        heavy-treads,
        heavy-treads,
        particle-lance,
        particle-lance,
        flamethrower,
        flamethrower,
        cannon,
        autocannon,
        point-defence,
        shield,
        nanites,
        reactor,
        reactor,
      ]
  tally: { name: Tally, description: It counts things., glyph: "#", hp: 300, sight: 6, modules: [wheels, nanites] }
units:
  - { unit: hq, player: 1, at: [9, 23] }
  - { unit: worker, player: 1, at: [7, 22], block: [2, 4] }
  - { unit: factory, player: 1, at: [[13, 26], [13, 20]] }
  - { unit: pylon, player: 2, at: [[46, 8], [46, 39]] }
  - { unit: light-tank, player: 2, at: [[43, 9], [44, 11], [43, 39], [44, 37]] }
  - { unit: turret, player: 2, at: [[67, 20], [67, 27], [80, 20], [80, 27]] }
objectives:
  - { text: Destroy both pylons, ore: 1200, tier: 3, reveal: pylon, lose: pylon, player: 2, count: 2 }
  - text: Destroy the Foreman
    say: The door is open. Oh. It has used the flamethrower and everything.
    units: [{ unit: foreman, player: 2, at: [74, 23] }]
    reveal: foreman
    destroy: foreman
  - text: Keep Tally at the desk
    say: I am outside the HQ. I have brought a pen. Please do not let me be shot.
    units: [{ unit: tally, player: 1, at: [14, 22] }]
    reach: [84, 24]
    unit: tally
    for: 40
bonuses:
  - { text: Lose no worker, unless: { lose: worker } }
triggers:
  - time: 70
    every: 100
    unless: { have: tally }
    wave: { copy: 500, from: [58, 14], growth: 10 }
    say: "Copies of your {favourite}."
  - time: 120
    every: 100
    unless: { have: tally }
    say: "The {answer}, for your {favourite}."
    wave:
      answer: 760
      among: [raider, light-tank, scorcher, rocketeer, ripper, gunship, tempest, lancer]
      from: [58, 34]
      growth: 10
  - { during: 3, reach: [84, 24], unit: tally, say: "I confirm. I confirm that. One moment. It is a very small lie." }
  - { during: 3, reach: [84, 24], unit: tally, every: 12, wave: { of: { raider: 4 }, from: [[76, 13], [76, 35]] } }
  - { lose: tally, fail: Tally is destroyed }
  - { time: 1080, fail: The sleepers have run out of time }
  - { lack: hq, fail: Your HQ is destroyed }
