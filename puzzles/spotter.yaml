name: Spotter
number: 22
task: Your ram (R) is blind and your hawk (h) is unarmed. Deer (d) stand somewhere in the field. Write both designs, and get every deer. On the screen, d turns from one design to the other.
lesson: 'A cell named team.NAME is shared by all of your units. A read gives its value as the tick began, and of several writers the oldest wins. A unit in a cell can be used by anyone while the team sees it. (A radio does the same by channel, and "commanded" is 1 while a player''s order overrides your logic: never, here.)'
hints:
  - The hawk sees 6 cells, so a flight along row 5 shows it everything.
  - The hawk must stay with a deer until the ram has come, or the ram's goal reads as 0.
  - |-
    hawk:
      team.prey = enemy
      goal = enemy, or else one end of row 5 and then the other
    ram:
      goal = team.prey
seconds: 20
par: { ore: 75, lines: 5, ticks: 125 }
best: { ore: 72, lines: 3, ticks: 110 }
modules:
  wings: { kind: engine, speed: 8, cost: 10, drive: air }
  treads: { kind: engine, speed: 4, cost: 10 }
  horn: { kind: gun, damage: 10, range: 1.5, reload: 0.3, cost: 20 }
  legs: { kind: engine, speed: 1, cost: 10 }
designs:
  hawk:
    glyph: h
    hp: 10
    sight: 6
    modules: [wings]
  ram:
    glyph: R
    hp: 50
    sight: 0
    modules: [treads, horn]
  deer:
    description: Grazes.
    glyph: d
    hp: 10
    sight: 0
    modules:
      - legs
      - while ticks % 40 == 0 copy offset(here, random(3) - 1, random(3) - 1) -> goal
write:
  - { design: hawk }
  - { design: ram }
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
    - { text: Get every deer, destroy: all }
cases:
  - units:
      - { unit: hawk, player: 1, at: [8, 9] }
      - { unit: ram, player: 1, at: [8, 7] }
      - { unit: deer, player: 2, at: [7, 1] }
  - units:
      - { unit: hawk, player: 1, at: [3, 6] }
      - { unit: ram, player: 1, at: [4, 3] }
      - { unit: deer, player: 2, at: [[21, 2], [16, 3]] }
  - units:
      - { unit: hawk, player: 1, at: [13, 6] }
      - { unit: ram, player: 1, at: [15, 7] }
      - { unit: deer, player: 2, at: [[18, 0], [20, 10], [23, 1]] }
  - units:
      - { unit: hawk, player: 1, at: [23, 4] }
      - { unit: ram, player: 1, at: [20, 6] }
      - { unit: deer, player: 2, at: [11, 6] }
  - units:
      - { unit: hawk, player: 1, at: [7, 4] }
      - { unit: ram, player: 1, at: [5, 7] }
      - { unit: deer, player: 2, at: [[17, 9], [19, 4]] }
  - units:
      - { unit: hawk, player: 1, at: [8, 3] }
      - { unit: ram, player: 1, at: [10, 1] }
      - { unit: deer, player: 2, at: [[20, 3], [16, 5], [12, 9]] }
  - units:
      - { unit: hawk, player: 1, at: [19, 3] }
      - { unit: ram, player: 1, at: [20, 4] }
      - { unit: deer, player: 2, at: [17, 10] }
  - units:
      - { unit: hawk, player: 1, at: [14, 0] }
      - { unit: ram, player: 1, at: [14, 2] }
      - { unit: deer, player: 2, at: [[4, 8], [15, 7]] }
  - units:
      - { unit: hawk, player: 1, at: [17, 1] }
      - { unit: ram, player: 1, at: [19, 0] }
      - { unit: deer, player: 2, at: [[3, 8], [18, 9], [8, 10]] }
  - units:
      - { unit: hawk, player: 1, at: [15, 4] }
      - { unit: ram, player: 1, at: [17, 5] }
      - { unit: deer, player: 2, at: [3, 9] }
