name: Stampede
description: Bombs on wheels are running for the Vault, and stop for nothing.
chart: { act: II. Revisions, after: [act2-mirror] }
briefing: >
  The Foreman has worked out that it need not beat you. It only has to get past.

  A bolt is a bomb on wheels, which shrugs off the first shot. It runs the length of the canyon and goes off against
  the Vault door, which will stand about ten, or against anything that stands in its way.

  An army on the road will be blown up, and one that gives chase will be left behind. You want something that is
  already there: a design with no engine pays a third for its walls, and has room for a great many guns if it is big.

  There is no ore to dig, but there is a ledge above the last straight. Here is some lightning for it, and mines.
debriefing: >
  The door holds. Someone inside has turned over in their sleep.

  I have finished checking. Come to the audit office. It is better that you see it.
hint: >
  Build towers on the ledge, a step from its edge, as a bolt goes off when it dies. Glue halves a bolt's speed, and flame hits the whole bunch. A tower of 2x2
  cells has seven slots.
parts: [arc-coil, mine-layer, demolition-charge, camouflage, scanner]
rewards: [fire-trail, deflector]
terrain: |
  ##############################################################################
  ##############################################################################
  ##############################################################################
  ##############################################################################
  ###........###################################################################
  ###........###################################################################
  ###........########################.##################.########...####..######
  ###.......========================....###############......................###
  ###.......========================....##############.......................###
  ###.......========================....#############.........................##
  ###..........%%%%%%%%%%%%%%%%%%%%.....#############.........................##
  ###........##%++++++++++++++++++%......############........................###
  ###........##+++++++++++++++++++%#.....############.....#......#....####..####
  #####.....###+++++++++++++++++++%......############.....######################
  #####.....###+++++++++++++++++++%......###########......######################
  #####.....###+++++++++++++++++++%.......##########.....#######################
  #####.....###%%=====%%%%%%%%%%%%%.......##########.....#######################
  #####.....###.........############.....###########.....#######################
  #####.....###.........############......#########......#######################
  #####.....##.........#############......#########.....########################
  #####................#############......########.......#######################
  #####................#############......########......########################
  #####................#############......########......########################
  ####................##############......########......########################
  ###.................#############........######.......########################
  ##...................#############.........#.##......#########################
  ##...................#############..................##########################
  #....................#############..................##########################
  #....................##############.................##########################
  #....................################...............##########################
  #....................####################...........##########################
  ##..................######################..........##########################
  ###................#########################......############################
  #####.............#############################..#############################
  #######.........##############################################################
  ##########...#################################################################
  ##############################################################################
  ##############################################################################
designs:
  bolt:
    name: Bolt
    description: It goes off against whatever is in its way.
    glyph: ">"
    hp: 40
    sight: 5
    modules:
      - wheels
      - deflector
      - pintle-gun
      - demolition-charge
      - order move(at(7, 7))
      - detonate = distance(at(6, 7)) <= 2 or distance(nearest(enemies, not flies(it))) <= 1
  door: { name: Vault door, description: "4,112 asleep.", shape: "╔════╗\n║DOOR║\n╚════╝", hp: 900, sight: 12 }
units:
  - { unit: hq, player: 1, at: [12, 24] }
  - { unit: factory, player: 1, at: [7, 24] }
  - { unit: worker, player: 1, at: [17, 20], block: [3, 1] }
  - { unit: door, player: 1, at: [4, 6] }
  - { unit: watchtower, player: 1, at: [23, 15] }
objectives:
  - { text: Keep the door standing, ore: 500, tier: 2, mark: [7, 7], survive: 420 }
bonuses:
  - { text: Let no bolt near the door, unless: { reach: [7, 7], within: 3, player: 2 }, rewards: [dozer-blade] }
triggers:
  - { time: 70, say: They are running. }
  - { time: 100, every: 45, times: 7, give: 170 }
  - { time: 100, say: I have swept up 170 ore. I shall do so after each lot. }
  - { time: 70, every: 45, times: 8, wave: { of: { bolt: 9 }, from: [72, 9], growth: 80 } }
  - { lack: door, fail: The Vault is open }
