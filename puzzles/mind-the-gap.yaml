name: Mind the gap
number: 14
task: Walls of blades (x) sweep in from the east. Each has one blade in every row from 0 to 10 but one, and kills what it passes over. Get your mouse (m) to the east edge.
lesson: sum(enemies, VALUE, CONDITION) adds up a value over the members that meet the condition. There are no loops and no lists in logic, but a sum can often do their work. A query weighs the 32 nearest members.
hints:
  - You could try the rows one tick at a time. But what would the rows of a whole wall add up to?
  - "0 + 1 + ... + 10 is 55. Add up only the wall that comes next: find its column first."
  - |-
    next = nearest(enemies, x(it) >= x(here))
    gap = 55 - sum(enemies, y(it), x(it) == x(next))
    Go to that row, and east once no wall is left.
seconds: 25
par: { ore: 130, lines: 4, ticks: 175 }
best: { ore: 125, lines: 2, ticks: 63 }
modules:
  paws: { kind: engine, speed: 10, cost: 10 }
  sweep: { kind: engine, speed: 3, cost: 10, drive: air }
  edge: { kind: gun, damage: 100, range: 0, reload: 0.05, cost: 20 }
designs:
  mouse:
    glyph: m
    hp: 10
    sight: 30
    modules: [paws]
  blade:
    description: Flies due west, and kills what is under it.
    glyph: x
    hp: 10
    sight: 1
    modules:
      - sweep
      - edge
      - goal = at(0, y(here))
write:
  - { design: mouse }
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
  areas: { east: { at: [23, 0], size: [1, 11] } }
  objectives:
    - { text: Reach the east edge, enter: east }
  triggers:
    - { lose: mouse, fail: A blade caught the mouse }
cases:
  - units:
      - { unit: mouse, player: 1, at: [5, 9] }
      - { unit: blade, player: 2, at: [12, 0], block: [1, 1] }
      - { unit: blade, player: 2, at: [12, 2], block: [1, 9] }
      - { unit: blade, player: 2, at: [20, 0], block: [1, 3] }
      - { unit: blade, player: 2, at: [20, 4], block: [1, 7] }
  - units:
      - { unit: mouse, player: 1, at: [4, 1] }
      - { unit: blade, player: 2, at: [12, 0], block: [1, 10] }
      - { unit: blade, player: 2, at: [20, 0], block: [1, 8] }
      - { unit: blade, player: 2, at: [20, 9], block: [1, 2] }
  - units:
      - { unit: mouse, player: 1, at: [5, 6] }
      - { unit: blade, player: 2, at: [12, 0], block: [1, 10] }
      - { unit: blade, player: 2, at: [20, 0], block: [1, 2] }
      - { unit: blade, player: 2, at: [20, 3], block: [1, 8] }
  - units:
      - { unit: mouse, player: 1, at: [4, 3] }
      - { unit: blade, player: 2, at: [10, 0], block: [1, 9] }
      - { unit: blade, player: 2, at: [10, 10], block: [1, 1] }
      - { unit: blade, player: 2, at: [16, 0], block: [1, 3] }
      - { unit: blade, player: 2, at: [16, 4], block: [1, 7] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 8] }
      - { unit: blade, player: 2, at: [22, 9], block: [1, 2] }
  - units:
      - { unit: mouse, player: 1, at: [5, 5] }
      - { unit: blade, player: 2, at: [11, 0], block: [1, 9] }
      - { unit: blade, player: 2, at: [11, 10], block: [1, 1] }
      - { unit: blade, player: 2, at: [16, 0], block: [1, 1] }
      - { unit: blade, player: 2, at: [16, 2], block: [1, 9] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 4] }
      - { unit: blade, player: 2, at: [22, 5], block: [1, 6] }
  - units:
      - { unit: mouse, player: 1, at: [4, 10] }
      - { unit: blade, player: 2, at: [10, 0], block: [1, 2] }
      - { unit: blade, player: 2, at: [10, 3], block: [1, 8] }
      - { unit: blade, player: 2, at: [17, 0], block: [1, 4] }
      - { unit: blade, player: 2, at: [17, 5], block: [1, 6] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 6] }
      - { unit: blade, player: 2, at: [22, 7], block: [1, 4] }
  - units:
      - { unit: mouse, player: 1, at: [5, 7] }
      - { unit: blade, player: 2, at: [11, 0], block: [1, 5] }
      - { unit: blade, player: 2, at: [11, 6], block: [1, 5] }
      - { unit: blade, player: 2, at: [16, 1], block: [1, 10] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 8] }
      - { unit: blade, player: 2, at: [22, 9], block: [1, 2] }
  - units:
      - { unit: mouse, player: 1, at: [5, 5] }
      - { unit: blade, player: 2, at: [11, 0], block: [1, 8] }
      - { unit: blade, player: 2, at: [11, 9], block: [1, 2] }
      - { unit: blade, player: 2, at: [17, 0], block: [1, 6] }
      - { unit: blade, player: 2, at: [17, 7], block: [1, 4] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 3] }
      - { unit: blade, player: 2, at: [22, 4], block: [1, 7] }
  - units:
      - { unit: mouse, player: 1, at: [5, 7] }
      - { unit: blade, player: 2, at: [11, 0], block: [1, 10] }
      - { unit: blade, player: 2, at: [16, 0], block: [1, 1] }
      - { unit: blade, player: 2, at: [16, 2], block: [1, 9] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 6] }
      - { unit: blade, player: 2, at: [22, 7], block: [1, 4] }
  - units:
      - { unit: mouse, player: 1, at: [4, 1] }
      - { unit: blade, player: 2, at: [11, 0], block: [1, 9] }
      - { unit: blade, player: 2, at: [11, 10], block: [1, 1] }
      - { unit: blade, player: 2, at: [16, 0], block: [1, 6] }
      - { unit: blade, player: 2, at: [16, 7], block: [1, 4] }
      - { unit: blade, player: 2, at: [22, 0], block: [1, 3] }
      - { unit: blade, player: 2, at: [22, 4], block: [1, 7] }
