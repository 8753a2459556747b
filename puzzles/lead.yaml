name: Lead
number: 15
task: A smuggler (s) runs straight across the field. Your mortar (m) has one shell, which flies 5 cells a second and bursts a cell wide. Hit it.
lesson: ahead(enemy, TICKS) is where it will be after that many ticks if it keeps its course; it has none until it has begun to move. The mortar holds its fire while "wait" is not 0, if you wire that to its port "hold".
hints:
  - The shell takes 4 ticks for each cell. Hold fire for the first few ticks, so that the smuggler has a course.
  - The time of flight depends on where you aim, and where you aim on the time of flight. Make a guess, and use it to make a better one.
  - |-
    A cell keeps its value, so one line can improve its own guess on every tick:
    target = ahead(enemy, 4 * distance(target or enemy))
seconds: 10
par: { ore: 140, lines: 3, ticks: 60 }
best: { ore: 135, lines: 2, ticks: 47 }
modules:
  tube: { kind: gun, damage: 100, range: 30, reload: 3600, cost: 20, shotSpeed: 5, splash: 1.5, lobbed: true }
  cart: { kind: engine, speed: 2, cost: 10 }
  sled: { kind: engine, speed: 3, cost: 10 }
designs:
  mortar:
    glyph: m
    hp: 30
    sight: 30
    modules: [tube]
  smuggler:
    glyph: s
    hp: 10
    sight: 0
    modules: [cart]
  fast-smuggler:
    glyph: s
    hp: 10
    sight: 0
    modules: [sled]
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
    - { text: Hit the smuggler, destroy: all }
  triggers:
    - { time: 10, fail: "The shell missed, or was never fired" }
cases:
  - units:
      - { unit: mortar, player: 1, at: [10, 7] }
      - { unit: smuggler, player: 2, at: [2, 5], order: { move: [23, 5] } }
  - units:
      - { unit: mortar, player: 1, at: [2, 8] }
      - { unit: fast-smuggler, player: 2, at: [22, 10], order: { move: [0, 10] } }
  - units:
      - { unit: mortar, player: 1, at: [17, 6] }
      - { unit: fast-smuggler, player: 2, at: [6, 1], order: { move: [23, 1] } }
  - units:
      - { unit: mortar, player: 1, at: [2, 5] }
      - { unit: smuggler, player: 2, at: [19, 9], order: { move: [0, 9] } }
  - units:
      - { unit: mortar, player: 1, at: [12, 4] }
      - { unit: fast-smuggler, player: 2, at: [0, 9], order: { move: [23, 9] } }
  - units:
      - { unit: mortar, player: 1, at: [7, 7] }
      - { unit: fast-smuggler, player: 2, at: [18, 4], order: { move: [0, 4] } }
  - units:
      - { unit: mortar, player: 1, at: [13, 1] }
      - { unit: smuggler, player: 2, at: [1, 3], order: { move: [23, 3] } }
  - units:
      - { unit: mortar, player: 1, at: [3, 7] }
      - { unit: fast-smuggler, player: 2, at: [20, 3], order: { move: [0, 3] } }
  - units:
      - { unit: mortar, player: 1, at: [17, 3] }
      - { unit: fast-smuggler, player: 2, at: [7, 5], order: { move: [23, 5] } }
  - units:
      - { unit: mortar, player: 1, at: [7, 5] }
      - { unit: smuggler, player: 2, at: [23, 4], order: { move: [0, 4] } }
