name: Keep away
number: 1
task: Your runner (r) fires by itself, but it dies at one touch, and they are coming. Destroy them.
lesson: |-
  Logic runs 20 times a second. A unit walks to the place in its cell "goal", and "enemy" is the nearest enemy in sight. Add a line (l, on the screen) of the form
    while CONDITION copy VALUE -> CELL
  You will want distance(enemy) < 3, or some other number, and away(enemy).
hints:
  - The runner is the faster, and shoots as it walks. It only has to step back in time.
  - The condition is that the enemy is close. The value is a place further from it. The cell is the one that makes a unit walk.
  - while distance(enemy) < 5 copy away(enemy) -> goal
seconds: 20
par: { ore: 50, lines: 1, ticks: 120 }
best: { ore: 46, lines: 1, ticks: 105 }
modules:
  legs: { kind: engine, speed: 4, cost: 10 }
  rifle: { kind: gun, damage: 10, range: 5, reload: 0.5, cost: 20 }
  plod: { kind: engine, speed: 2, cost: 10 }
  trot: { kind: engine, speed: 3, cost: 10 }
  claw: { kind: gun, damage: 100, range: 1.5, reload: 1, cost: 20 }
designs:
  runner:
    glyph: r
    hp: 30
    sight: 8
    modules: [legs, rifle]
  brute:
    description: Walks at you, and kills at a touch.
    glyph: B
    hp: 70
    sight: 30
    modules:
      - plod
      - claw
      - goal = enemy
  hound:
    description: Quicker than a brute, and weaker.
    glyph: h
    hp: 40
    sight: 30
    modules:
      - trot
      - claw
      - goal = enemy
write:
  - { design: runner }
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
    - { text: Destroy them all, destroy: all }
  triggers:
    - { lose: runner, fail: The runner was caught }
cases:
  - units:
      - { unit: runner, player: 1, at: [12, 5] }
      - { unit: brute, player: 2, at: [21, 7] }
  - units:
      - { unit: runner, player: 1, at: [12, 5] }
      - { unit: hound, player: 2, at: [21, 5] }
  - units:
      - { unit: runner, player: 1, at: [13, 3] }
      - { unit: brute, player: 2, at: [3, 4] }
  - units:
      - { unit: runner, player: 1, at: [12, 6] }
      - { unit: brute, player: 2, at: [20, 9] }
  - units:
      - { unit: runner, player: 1, at: [11, 4] }
      - { unit: hound, player: 2, at: [22, 3] }
  - units:
      - { unit: runner, player: 1, at: [11, 6] }
      - { unit: brute, player: 2, at: [20, 4] }
  - units:
      - { unit: runner, player: 1, at: [12, 6] }
      - { unit: brute, player: 2, at: [0, 6] }
  - units:
      - { unit: runner, player: 1, at: [10, 6] }
      - { unit: hound, player: 2, at: [0, 7] }
      - { unit: hound, player: 2, at: [1, 7] }
  - units:
      - { unit: runner, player: 1, at: [12, 4] }
      - { unit: hound, player: 2, at: [0, 1] }
      - { unit: hound, player: 2, at: [1, 2] }
  - units:
      - { unit: runner, player: 1, at: [12, 7] }
      - { unit: hound, player: 2, at: [23, 4] }
      - { unit: hound, player: 2, at: [22, 4] }
