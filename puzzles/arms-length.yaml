name: Arm's length
number: 3
task: Thorns (*) stand still, and kill within 2 cells. So do creepers (c), until you come near. Your gun reaches 4. Clear them all.
lesson: |-
  Lines run from the top, so of two that write one cell, the later wins. A cell keeps its value until something writes another: a goal is not forgotten when your condition ends. "here" is the place where you stand.
  When a case fails, press , and . to step through it.
hints:
  - First write the line that walks at the enemy. Run it, and watch where it goes wrong.
  - Add a second line that takes over when the enemy is close. Standing still does for a thorn, but not for a creeper.
  - |-
    goal = enemy
    while distance(enemy) <= 4 copy away(enemy) -> goal
seconds: 30
par: { ore: 155, lines: 2, ticks: 285 }
best: { ore: 150, lines: 1, ticks: 191 }
modules:
  legs: { kind: engine, speed: 4, cost: 10 }
  rifle: { kind: gun, damage: 10, range: 4, reload: 0.4, cost: 20 }
  spines: { kind: gun, damage: 100, range: 2, reload: 0.2, cost: 20 }
  roots: { kind: engine, speed: 1.2, cost: 10 }
designs:
  pruner:
    glyph: p
    hp: 30
    sight: 30
    modules: [legs, rifle]
  thorn:
    description: Kills within 2 cells.
    glyph: "*"
    hp: 50
    sight: 3
    modules: [spines]
  creeper:
    description: Creeps at what is within 4 cells, and kills within 2.
    glyph: c
    hp: 70
    sight: 4
    modules:
      - roots
      - spines
      - goal = enemy
write:
  - { design: pruner }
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
    - { text: Clear them all, destroy: all }
  triggers:
    - { lose: pruner, fail: The pruner came too close }
cases:
  - units:
      - { unit: pruner, player: 1, at: [19, 10] }
      - { unit: thorn, player: 2, at: [10, 8] }
  - units:
      - { unit: pruner, player: 1, at: [16, 3] }
      - { unit: thorn, player: 2, at: [[8, 10], [14, 9]] }
  - units:
      - { unit: pruner, player: 1, at: [13, 1] }
      - { unit: thorn, player: 2, at: [[4, 3], [11, 8], [7, 9]] }
  - units:
      - { unit: pruner, player: 1, at: [10, 6] }
      - { unit: thorn, player: 2, at: [2, 0] }
      - { unit: creeper, player: 2, at: [16, 6] }
  - units:
      - { unit: pruner, player: 1, at: [0, 0] }
      - { unit: thorn, player: 2, at: [[16, 2], [5, 8]] }
      - { unit: creeper, player: 2, at: [15, 10] }
  - units:
      - { unit: pruner, player: 1, at: [12, 2] }
      - { unit: thorn, player: 2, at: [[9, 8], [20, 7], [3, 10]] }
      - { unit: creeper, player: 2, at: [6, 1] }
  - units:
      - { unit: pruner, player: 1, at: [4, 1] }
      - { unit: thorn, player: 2, at: [0, 6] }
      - { unit: creeper, player: 2, at: [5, 10] }
  - units:
      - { unit: pruner, player: 1, at: [0, 9] }
      - { unit: thorn, player: 2, at: [[22, 8], [5, 1]] }
      - { unit: creeper, player: 2, at: [[22, 1], [13, 7]] }
  - units:
      - { unit: pruner, player: 1, at: [23, 8] }
      - { unit: thorn, player: 2, at: [[8, 6], [3, 4], [9, 0]] }
      - { unit: creeper, player: 2, at: [[21, 0], [14, 10]] }
  - units:
      - { unit: pruner, player: 1, at: [3, 8] }
      - { unit: thorn, player: 2, at: [8, 3] }
      - { unit: creeper, player: 2, at: [[0, 0], [14, 6]] }
