name: Rescue
number: 10
task: A wreck (W) lies east of your tug (t), within 3 rows of it and out of sight. Find it, wait at your dock (D) for 2 seconds to load a pump, and go back. Within 2 cells is near enough.
lesson: |-
  A unit is in one state at a time, at first the first, and runs only its lines:
    state NAME:    go NAME    while CONDITION go NAME
  "elapsed" is the ticks since it entered the state. "A or B" gives the first of them that is not 0.
hints:
  - 'Make a state for each part of the job: search, fetch, load, return. To search, goal = enemy or at(23, y(here)): "or" gives the first that is not 0.'
  - "Before you leave the wreck, note where you stand: spot = here."
  - "In the state that loads: while elapsed > 40 go back"
seconds: 25
par: { ore: 40, lines: 11, ticks: 200 }
best: { ore: 35, lines: 3, ticks: 173 }
modules:
  wheels: { kind: engine, speed: 6, cost: 10 }
  hopper: { kind: depot }
designs:
  tug:
    glyph: t
    hp: 30
    sight: 4
    modules: [wheels]
  dock:
    glyph: D
    hp: 100
    sight: 0
    modules: [hopper]
  wreck: { glyph: W, hp: 100, sight: 0 }
write:
  - { design: tug }
map:
  terrain: |
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
cases:
  - units:
      - { unit: tug, player: 1, at: [7, 9] }
      - { unit: dock, player: 1, at: [0, 0] }
      - { unit: wreck, player: 2, at: [23, 6] }
    objectives:
      - { text: Find the wreck, reach: [23, 6], within: 2 }
      - { text: Wait beside the dock, reach: [0, 0], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [23, 6], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [6, 1] }
      - { unit: dock, player: 1, at: [2, 5] }
      - { unit: wreck, player: 2, at: [17, 0] }
    objectives:
      - { text: Find the wreck, reach: [17, 0], within: 2 }
      - { text: Wait beside the dock, reach: [2, 5], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [17, 0], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [6, 3] }
      - { unit: dock, player: 1, at: [14, 9] }
      - { unit: wreck, player: 2, at: [21, 4] }
    objectives:
      - { text: Find the wreck, reach: [21, 4], within: 2 }
      - { text: Wait beside the dock, reach: [14, 9], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [21, 4], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [5, 4] }
      - { unit: dock, player: 1, at: [3, 0] }
      - { unit: wreck, player: 2, at: [15, 5] }
    objectives:
      - { text: Find the wreck, reach: [15, 5], within: 2 }
      - { text: Wait beside the dock, reach: [3, 0], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [15, 5], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [5, 6] }
      - { unit: dock, player: 1, at: [15, 0] }
      - { unit: wreck, player: 2, at: [23, 9] }
    objectives:
      - { text: Find the wreck, reach: [23, 9], within: 2 }
      - { text: Wait beside the dock, reach: [15, 0], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [23, 9], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [6, 6] }
      - { unit: dock, player: 1, at: [1, 3] }
      - { unit: wreck, player: 2, at: [19, 9] }
    objectives:
      - { text: Find the wreck, reach: [19, 9], within: 2 }
      - { text: Wait beside the dock, reach: [1, 3], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [19, 9], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [2, 4] }
      - { unit: dock, player: 1, at: [4, 10] }
      - { unit: wreck, player: 2, at: [22, 3] }
    objectives:
      - { text: Find the wreck, reach: [22, 3], within: 2 }
      - { text: Wait beside the dock, reach: [4, 10], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [22, 3], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [6, 6] }
      - { unit: dock, player: 1, at: [8, 2] }
      - { unit: wreck, player: 2, at: [15, 9] }
    objectives:
      - { text: Find the wreck, reach: [15, 9], within: 2 }
      - { text: Wait beside the dock, reach: [8, 2], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [15, 9], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [6, 6] }
      - { unit: dock, player: 1, at: [16, 2] }
      - { unit: wreck, player: 2, at: [23, 9] }
    objectives:
      - { text: Find the wreck, reach: [23, 9], within: 2 }
      - { text: Wait beside the dock, reach: [16, 2], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [23, 9], within: 2 }
  - units:
      - { unit: tug, player: 1, at: [3, 1] }
      - { unit: dock, player: 1, at: [3, 6] }
      - { unit: wreck, player: 2, at: [11, 0] }
    objectives:
      - { text: Find the wreck, reach: [11, 0], within: 2 }
      - { text: Wait beside the dock, reach: [3, 6], within: 2, for: 2 }
      - { text: Go back to the wreck, reach: [11, 0], within: 2 }
