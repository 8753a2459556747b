name: Tally
number: 6
task: A firefly (f) shows itself a number of times, the last before tick 200. That number is the row of the hidden cache (c), in column 20. You have one shell.
lesson: |-
  "while" acts on every tick on which its condition holds. "if" acts once, each time that it becomes true:
    if CONDITION copy VALUE -> CELL
  0 is false, and so is "enemy" with none in sight. "ticks" is the clock. On the screen, f shows only what your side sees.
hints:
  - Count in a cell of your own, and watch it in the panel as the case plays. The flashes differ in length, so "while" will not do.
  - The mortar fires as soon as "target" holds a place, so write none until the count is complete.
  - |-
    if enemy copy n + 1 -> n
    while ticks > 200 copy at(20, n) -> target
seconds: 15
par: { ore: 140, lines: 2, ticks: 250 }
best: { ore: 135, lines: 2, ticks: 104 }
modules:
  tube: { kind: gun, damage: 100, range: 30, reload: 3600, cost: 20, shotSpeed: 20, lobbed: true }
  wings: { kind: engine, speed: 1, cost: 10, drive: air }
  cover: { kind: cloak, seenWithin: 1, delay: 0.05 }
designs:
  mortar:
    glyph: m
    hp: 30
    sight: 30
    modules: [tube]
  firefly:
    description: Its flashes last 4 to 13 ticks, and the gaps between them up to 10.
    glyph: f
    hp: 10
    sight: 30
    modules:
      - wings
      - { use: cover, on: dark }
      - state lit:
          - dark = 0
          - if 1 copy 2 + random(10) -> wait
          - while elapsed > wait go unlit
      - state unlit:
          - dark = 1
          - if 1:
              - flashes = flashes + 1
              - wait = 2 + random(7)
          - while elapsed > wait and flashes < y(nearest(friends)) go lit
  cache:
    description: Nothing on your side can see it.
    glyph: c
    hp: 10
    sight: 0
    modules: [cover]
write:
  - { design: mortar }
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
    - { text: Hit the cache, destroy: cache }
  triggers:
    - { time: 15, fail: "The shell missed, or was never fired" }
cases:
  - units:
      - { unit: mortar, player: 1, at: [1, 7] }
      - { unit: firefly, player: 2, at: [11, 8] }
      - { unit: cache, player: 2, at: [20, 3] }
  - units:
      - { unit: mortar, player: 1, at: [1, 1] }
      - { unit: firefly, player: 2, at: [10, 10] }
      - { unit: cache, player: 2, at: [20, 1] }
  - units:
      - { unit: mortar, player: 1, at: [5, 3] }
      - { unit: firefly, player: 2, at: [13, 4] }
      - { unit: cache, player: 2, at: [20, 6] }
  - units:
      - { unit: mortar, player: 1, at: [1, 1] }
      - { unit: firefly, player: 2, at: [13, 8] }
      - { unit: cache, player: 2, at: [20, 8] }
  - units:
      - { unit: mortar, player: 1, at: [5, 2] }
      - { unit: firefly, player: 2, at: [12, 7] }
      - { unit: cache, player: 2, at: [20, 2] }
  - units:
      - { unit: mortar, player: 1, at: [4, 3] }
      - { unit: firefly, player: 2, at: [14, 0] }
      - { unit: cache, player: 2, at: [20, 5] }
  - units:
      - { unit: mortar, player: 1, at: [2, 2] }
      - { unit: firefly, player: 2, at: [10, 3] }
      - { unit: cache, player: 2, at: [20, 7] }
  - units:
      - { unit: mortar, player: 1, at: [1, 2] }
      - { unit: firefly, player: 2, at: [15, 7] }
      - { unit: cache, player: 2, at: [20, 4] }
  - units:
      - { unit: mortar, player: 1, at: [3, 1] }
      - { unit: firefly, player: 2, at: [12, 3] }
      - { unit: cache, player: 2, at: [20, 9] }
  - units:
      - { unit: mortar, player: 1, at: [6, 4] }
      - { unit: firefly, player: 2, at: [11, 2] }
      - { unit: cache, player: 2, at: [20, 6] }
