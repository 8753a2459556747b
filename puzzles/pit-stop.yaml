name: Pit stop
number: 4
task: The bunker (B) outlasts your tank (t), but cannot be mended. The tank can, beside its dock (D). Destroy the bunker.
lesson: |-
  "health" runs from 100 down to 0, and "home" is your dock. Compare with < <= > >= == != and join conditions with and, or, not.
  Remember that "goal" keeps its value until a line writes another.
hints:
  - Turning back at one level of health is not enough. Watch what the tank does as soon as it has been mended to that level.
  - "It takes two levels: a low one at which to leave, and a high one at which to come back. Between them, carry on with what you were doing."
  - |-
    while health < 50 copy home -> goal
    while health == 100 copy enemy -> goal
seconds: 60
par: { ore: 280, lines: 2, ticks: 485 }
best: { ore: 247, lines: 1, ticks: 399 }
modules:
  treads: { kind: engine, speed: 4, cost: 10 }
  cannon: { kind: gun, damage: 10, range: 2, reload: 0.4, cost: 20 }
  bunker-gun: { kind: gun, damage: 5, range: 6, reload: 0.3, cost: 20 }
  hopper: { kind: depot }
  welder: { kind: repair, rate: 50 }
designs:
  tank:
    glyph: t
    hp: 100
    sight: 30
    modules: [treads, cannon]
  dock:
    description: Mends what stands beside it.
    glyph: D
    hp: 100
    sight: 0
    modules: [hopper, welder]
  bunker:
    description: Its gun reaches 6 cells.
    glyph: B
    hp: 120
    sight: 7
    modules: [bunker-gun]
  big-bunker: { extends: bunker, hp: 200 }
write:
  - { design: tank }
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
  objectives:
    - { text: Destroy the bunker, destroy: all }
  triggers:
    - { lose: tank, fail: The tank turned back too late }
cases:
  - units:
      - { unit: tank, player: 1, at: [18, 0] }
      - { unit: dock, player: 1, at: [18, 6] }
      - { unit: bunker, player: 2, at: [7, 9] }
  - units:
      - { unit: tank, player: 1, at: [20, 9] }
      - { unit: dock, player: 1, at: [19, 10] }
      - { unit: big-bunker, player: 2, at: [15, 1] }
  - units:
      - { unit: tank, player: 1, at: [22, 4] }
      - { unit: dock, player: 1, at: [15, 3] }
      - { unit: bunker, player: 2, at: [3, 4] }
  - units:
      - { unit: tank, player: 1, at: [1, 5] }
      - { unit: dock, player: 1, at: [4, 0] }
      - { unit: big-bunker, player: 2, at: [14, 1] }
  - units:
      - { unit: tank, player: 1, at: [16, 10] }
      - { unit: dock, player: 1, at: [11, 6] }
      - { unit: bunker, player: 2, at: [20, 2] }
  - units:
      - { unit: tank, player: 1, at: [4, 6] }
      - { unit: dock, player: 1, at: [9, 3] }
      - { unit: big-bunker, player: 2, at: [19, 6] }
  - units:
      - { unit: tank, player: 1, at: [9, 8] }
      - { unit: dock, player: 1, at: [2, 10] }
      - { unit: bunker, player: 2, at: [6, 1] }
  - units:
      - { unit: tank, player: 1, at: [6, 3] }
      - { unit: dock, player: 1, at: [11, 2] }
      - { unit: big-bunker, player: 2, at: [23, 4] }
  - units:
      - { unit: tank, player: 1, at: [0, 5] }
      - { unit: dock, player: 1, at: [6, 6] }
      - { unit: bunker, player: 2, at: [18, 7] }
  - units:
      - { unit: tank, player: 1, at: [13, 9] }
      - { unit: dock, player: 1, at: [7, 7] }
      - { unit: big-bunker, player: 2, at: [20, 2] }
