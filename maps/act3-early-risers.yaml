name: Early Risers
description: Twelve miners are awake, and have insisted on helping.
chart: { act: III. Final, after: [act3-lean-year, act3-skyfall] }
briefing: >
  The Vault has started waking people to save power. The first twelve have been told the situation, and have built
  tanks out of the canteen.

  They will attack every minute whether you are ready or not. I have explained about waiting. They have explained
  about 61 years.

  In the pass are the deans: giants, whose lances go through a whole column from ten cells. They will cut down any
  army that walks at them.

  But a stunner stops a machine of any size, and a heat ray burns hotter the longer it stays on one. Keep the canteen
  standing.
debriefing: >
  The pass is open. The miners have asked who is in charge, and I said you. They asked to shake your hand. I said that
  you were more of a process.

  One of them asked me what 61 years of counting came to. Nobody has ever asked for the total.
hint: >
  A dean cannot shoot at aircraft, and a stunned one cannot shoot at all. Come from the air, or bring stunners. Go in
  while the miners' tanks draw the fire. Vergers, which come later, can shoot only at aircraft.
par: 420
parts: [heat-ray]
salvage: [particle-lance]
rewards: [cloak, jammer, radio]
allies: [3]
hunt: true
terrain: |
  ########..#####.#####.....###############......###..##########.....#####...########.
  #..##.##....###..###..............#####................########......##..........###
  #....................^............#####...................#####....................#
  ##.................^^^^^^^........#####.........^.........####.....................#
  #.................^^^^^^^^^.......#####......^^^^^^^^.....####.....................#
  ##.................^^^^^^^^.......####.......^^^^^^^^.....####.....................#
  ##................................####.......^^^^^^.......####......................
  #................................#####........^^.........#####......................
  #................................#####....................####......................
  #.................................####....................####......................
  #................................######..................#####......................
  #................................######..................#####.....................#
  #................................#####...................####......................#
  #................................#####....................###......................#
  #................................#####.....................#.......................#
  ..................................#.................................................
  .......~............................................................................
  ..~~~~~~~...........................................................................
  ..~~~~~~~~.........................................................................#
  #..~~~~~~~.........................................................................#
  #.....~~~..........................................................................#
  #..................................................................................#
  #..................................................................................#
  #..................................................................................#
  #..................................#................................................
  ...$$.............................###...............................................
  ...$$$...........................#####.....................#.......................#
  ..$$$$$..........................#####....................###.....................##
  #.$$$$$..........................#####....................###.....................##
  ##$$$$$..........................#####...................#####......................
  #.$$$$$..........................#####...................#####......................
  #.$$$$$..........................#####....................####......................
  #..$$$...........................#####....................###.......................
  ...$$.............................####....................####......................
  ..................................####......^^^^^^^^.....######.....................
  ..................................#####......^^^^^^^......#####.....................
  ..................................#####.......^^^^^^......####......................
  ..................................####..........^^^.......#####.....................
  #......................##.........#####..........##.#.....####.......##.......##....
  #......########.......#######################...######.########..##.###############.
designs:
  dean:
    name: Dean
    description: Its lances go through a column.
    shape: "▛╱╲▜\n▙DD▟"
    hp: 1900
    armor: 3
    sight: 11
    modules: [heavy-treads, particle-lance, particle-lance, reactor, nanites]
  canteen:
    name: Canteen
    description: Twelve miners and an urn.
    shape: "╔════╗\n║ TEA║\n╚════╝"
    hp: 1500
    armor: 1
    sight: 9
    modules: [welder]
  urn: { extends: light-tank, name: Tea urn, description: Driven by wire from the canteen., glyph: U }
  chapter:
    name: Chapter house
    description: Deans come out of it.
    shape: "╔╱╲╱╲╗\n║DEAN║\n╚════╝"
    hp: 5000
    armor: 3
    sight: 8
  verger:
    name: Verger
    description: It walks with a dean, and looks up.
    glyph: v
    hp: 120
    sight: 11
    modules: [legs, sky-lance, escort]
  pulpit:
    name: Pulpit
    description: It shuts the pass.
    shape: "╔╱╲╗\n╚══╝"
    hp: 2000
    armor: 3
    sight: 11
    modules: [particle-lance, reactor]
  canon: { extends: dean, name: Canon, description: A dean with an errand. }
units:
  - { unit: hq, player: 1, at: [9, 28] }
  - { unit: worker, player: 1, at: [7, 27], block: [2, 4] }
  - { unit: factory, player: 1, at: [13, 31] }
  - { unit: canteen, player: 3, at: [12, 8] }
  - { unit: turret, player: 3, at: [[17, 8], [16, 12]] }
  - { unit: dean, player: 2, at: [[42, 17], [42, 22], [66, 16], [66, 23], [70, 20]] }
  - { unit: dean, player: 2, at: [45, 20], difficulty: [normal, hard] }
  - { unit: dean, player: 2, at: [72, 14], difficulty: [hard] }
  - { unit: flak-tower, player: 2, at: [[74, 17], [74, 23], [69, 18], [69, 23]] }
  - { unit: chapter, player: 2, at: [77, 19] }
objectives:
  - { text: Destroy the chapter house, ore: 700, tier: 3, mark: [76, 20], destroy: chapter }
  - text: Stop the procession
    say: Two canons were out, and are walking to the canteen. They have vergers now, who shoot at aircraft.
    units:
      - { unit: canon, player: 2, at: [[66, 4], [66, 34]], order: { attackMove: [16, 10] } }
      - { unit: verger, player: 2, at: [[69, 4], [69, 34]] }
    reveal: canon
    destroy: canon
  - text: Bring an urn through the pass
    say: The miners want to be first through. It has set up two pulpits there. They are going anyway.
    units:
      - { unit: pulpit, player: 2, at: [[64, 12], [64, 27]] }
      - { unit: verger, player: 2, at: [[68, 12], [68, 27]] }
    wave: { of: { urn: 4 }, player: 3, from: [16, 10], to: [80, 20] }
    reveal: pulpit
    reach: [80, 20]
    within: 4
    unit: urn
    player: 3
bonuses:
  - { text: The miners lose under 25 urns, unless: { lose: urn, player: 3, count: 25 }, rewards: [troop-bay] }
triggers:
  - { time: 60, every: 60, wave: { of: { urn: 3 }, player: 3, from: [16, 10], to: [70, 20] } }
  - { time: 61, say: There they go. They are singing. }
  - { during: 1, time: 170, every: 70, wave: { of: { dean: 1 }, from: [74, 27], to: [16, 10], growth: 25 } }
  - { during: 3, every: 5, send: { unit: urn, player: 3, to: [80, 20] } }
  - { lack: canteen, player: 3, fail: The canteen is lost }
  - { lack: hq, fail: Your HQ is destroyed }
