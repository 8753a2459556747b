name: Decoy
number: 9
task: Your decoy (d) has no gun, but your fort (F) has. A wolf (w) follows what is within 5 cells of it, and otherwise goes back to its den. Lead every wolf to the fort.
lesson: |-
  A line that ends in a colon opens a block, which runs all of the lines in it:
    while CONDITION:    else while CONDITION:    else:
  Only the first of such a chain that holds is run. As you type, Enter on an empty line leaves the block, and Esc ends. "home" is the fort.
hints:
  - The decoy is much the faster. If it simply runs home, the wolf loses interest.
  - "There are three cases: the wolf is too near, too far, or neither."
  - |-
    while distance(enemy) <= 4:
      goal = home
    else while distance(enemy) > 5:
      goal = enemy
    else:
      goal = here
seconds: 50
par: { ore: 245, lines: 6, ticks: 230 }
best: { ore: 238, lines: 1, ticks: 203 }
modules:
  wheels: { kind: engine, speed: 5, cost: 10 }
  paws: { kind: engine, speed: 2.5, cost: 10 }
  jaws: { kind: gun, damage: 100, range: 1.5, reload: 1, cost: 20 }
  hopper: { kind: depot }
  fort-gun: { kind: gun, damage: 100, range: 4, reload: 0.5, cost: 20 }
designs:
  decoy:
    glyph: d
    hp: 20
    sight: 30
    modules: [wheels]
  fort:
    description: Kills within 4 cells.
    glyph: F
    hp: 1000
    sight: 7
    modules: [hopper, fort-gun]
  wolf:
    description: Follows what is within 5 cells, and else goes back.
    glyph: w
    hp: 50
    sight: 5
    modules:
      - paws
      - jaws
      - goal = enemy or home
write:
  - { design: decoy }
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
    - { text: Lead every wolf to the fort, destroy: all }
  triggers:
    - { lose: decoy, fail: A wolf caught the decoy }
cases:
  - units:
      - { unit: decoy, player: 1, at: [10, 2] }
      - { unit: fort, player: 1, at: [1, 0] }
      - { unit: wolf, player: 2, at: [20, 2] }
  - units:
      - { unit: decoy, player: 1, at: [19, 4] }
      - { unit: fort, player: 1, at: [22, 10] }
      - { unit: wolf, player: 2, at: [2, 2] }
  - units:
      - { unit: decoy, player: 1, at: [5, 7] }
      - { unit: fort, player: 1, at: [11, 0] }
      - { unit: wolf, player: 2, at: [23, 8] }
  - units:
      - { unit: decoy, player: 1, at: [8, 4] }
      - { unit: fort, player: 1, at: [3, 10] }
      - { unit: wolf, player: 2, at: [23, 3] }
  - units:
      - { unit: decoy, player: 1, at: [18, 7] }
      - { unit: fort, player: 1, at: [11, 10] }
      - { unit: wolf, player: 2, at: [[0, 6], [15, 0]] }
  - units:
      - { unit: decoy, player: 1, at: [4, 4] }
      - { unit: fort, player: 1, at: [2, 0] }
      - { unit: wolf, player: 2, at: [[22, 5], [17, 4]] }
  - units:
      - { unit: decoy, player: 1, at: [13, 3] }
      - { unit: fort, player: 1, at: [22, 10] }
      - { unit: wolf, player: 2, at: [[5, 0], [8, 10]] }
  - units:
      - { unit: decoy, player: 1, at: [16, 2] }
      - { unit: fort, player: 1, at: [9, 0] }
      - { unit: wolf, player: 2, at: [[23, 4], [10, 10]] }
  - units:
      - { unit: decoy, player: 1, at: [6, 4] }
      - { unit: fort, player: 1, at: [3, 9] }
      - { unit: wolf, player: 2, at: [[16, 4], [17, 9]] }
  - units:
      - { unit: decoy, player: 1, at: [13, 4] }
      - { unit: fort, player: 1, at: [12, 10] }
      - { unit: wolf, player: 2, at: [[21, 4], [0, 3]] }
