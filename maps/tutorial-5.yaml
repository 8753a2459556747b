name: 5. A line of logic
description: Work out how to beat an army that you cannot outfight.
next: act1-cold-start
parts: [wheels, legs, machine-gun, autocannon]
debriefing: That is the whole game. See what they have, work out why it wins, and draw the answer. The campaign is next.
terrain: |
  ^^^.....................................................
  ^^......................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ........................................................
  ......................................................##
  ~~~~.................................................###
designs:
  stoker:
    {
      name: Stoker,
      description: "Slow, and burns all within three cells.",
      glyph: F,
      hp: 160,
      sight: 7,
      modules: [legs, flamethrower, plating, nanites],
    }
units:
  - { unit: factory, player: 1, at: [[3, 5], [3, 10]] }
  - { unit: raider, player: 1, at: [12, 9] }
objectives:
  - text: Look inside the raider
    message: Select the r and press {inspect}. Its modules talk through these cells. Its logic copies home to goal when it is hurt, and so it drives there.
    do: inspect
  - text: Design an answer, with logic
    message: Stokers are slow, and burn all within 3 cells. An autocannon reaches 5. Press {designer} and [Enter] for a new design. [a] adds a module, [b] a ready behaviour, [l] a line of your own. Save with [s], and [Esc] twice.
    write: 1
  - text: Make four of them
    message: Your design is in the list now. Select a factory with {building}, press {build}, and its letter four times.
    ore: 500
    field: 4
  - text: Beat the stokers
    message: Take your army with {army}, and {attackMove} to the X. If they burn, change the design with {designer} and make more.
    units: [{ unit: stoker, player: 2, at: [[50, 8], [50, 10], [51, 9]] }]
    mark: [47, 9]
    destroy: stoker
triggers:
  - {
      during: 2,
      survive: 45,
      say: "A hint: what should a unit do when an enemy comes too close? Look through the behaviours.",
    }
  - {
      during: 4,
      lose: all,
      count: 2,
      say: "A hint: a unit that backs away as it fires is never caught by a slower one.",
    }
  - during: 4
    lack: all
    count: 4
    every: 40
    ore: 500
    say: "More ore. Try the behaviour Kite, or this line: while distance(enemy) < 5 copy away(enemy) -> goal"
