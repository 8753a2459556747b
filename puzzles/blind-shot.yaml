name: Blind shot
number: 5
task: A cache (c) is hidden from you, but its balloon (o) floats exactly halfway between it and your mortar (m). You have one shell.
lesson: Guns fire at what is in "target", and a mortar can fire at a bare place. x(enemy) and y(enemy) are a column and a row, counted from 0 at the top left, and at(X, Y) makes a place of two numbers; offset(enemy, DX, DY) is one beside it. Numbers are whole, and have + - * / % and brackets. Any new name is a cell of your own, as in dx = 3. Tab shows any unit's place.
hints:
  - x(enemy) - x(here) is how far across the balloon is from you. The cache is as far again beyond it.
  - Work out dx and dy in cells of your own, and aim that far across and down from the balloon.
  - target = at(2 * x(enemy) - x(here), 2 * y(enemy) - y(here))
seconds: 5
par: { ore: 140, lines: 3, ticks: 20 }
best: { ore: 135, lines: 1, ticks: 14 }
modules:
  tube: { kind: gun, damage: 100, range: 30, reload: 3600, cost: 20, shotSpeed: 12, lobbed: true }
  gas: { kind: engine, speed: 1, cost: 10, drive: air }
  cover: { kind: cloak, seenWithin: 1, delay: 0.05 }
designs:
  mortar:
    glyph: m
    hp: 30
    sight: 30
    modules: [tube]
  balloon:
    description: It flies, so no shell can hit it.
    glyph: o
    hp: 10
    sight: 0
    modules: [gas]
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
    - { time: 5, fail: "The shell missed, or was never fired" }
cases:
  - units:
      - { unit: mortar, player: 1, at: [17, 3] }
      - { unit: balloon, player: 2, at: [18, 5] }
      - { unit: cache, player: 2, at: [19, 7] }
  - units:
      - { unit: mortar, player: 1, at: [7, 2] }
      - { unit: balloon, player: 2, at: [14, 2] }
      - { unit: cache, player: 2, at: [21, 2] }
  - units:
      - { unit: mortar, player: 1, at: [20, 4] }
      - { unit: balloon, player: 2, at: [19, 2] }
      - { unit: cache, player: 2, at: [18, 0] }
  - units:
      - { unit: mortar, player: 1, at: [3, 6] }
      - { unit: balloon, player: 2, at: [7, 8] }
      - { unit: cache, player: 2, at: [11, 10] }
  - units:
      - { unit: mortar, player: 1, at: [8, 3] }
      - { unit: balloon, player: 2, at: [11, 2] }
      - { unit: cache, player: 2, at: [14, 1] }
  - units:
      - { unit: mortar, player: 1, at: [3, 5] }
      - { unit: balloon, player: 2, at: [8, 4] }
      - { unit: cache, player: 2, at: [13, 3] }
  - units:
      - { unit: mortar, player: 1, at: [13, 3] }
      - { unit: balloon, player: 2, at: [10, 6] }
      - { unit: cache, player: 2, at: [7, 9] }
  - units:
      - { unit: mortar, player: 1, at: [0, 8] }
      - { unit: balloon, player: 2, at: [3, 9] }
      - { unit: cache, player: 2, at: [6, 10] }
  - units:
      - { unit: mortar, player: 1, at: [12, 6] }
      - { unit: balloon, player: 2, at: [14, 3] }
      - { unit: cache, player: 2, at: [16, 0] }
  - units:
      - { unit: mortar, player: 1, at: [4, 5] }
      - { unit: balloon, player: 2, at: [5, 7] }
      - { unit: cache, player: 2, at: [6, 9] }
