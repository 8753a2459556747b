name: First things first
number: 12
task: Bombs of four speeds roll at your turret (T). It kills one with each shot, once a second, and that is only just enough.
lesson: lowest(enemies, KEY) and highest(enemies, KEY) work out KEY for each member, and give the one that wins. Ties go to the nearer. speed(it) is in tenths of a cell a second. Division drops the remainder, so multiply first. min(A, B), max(A, B) and abs(A) are there too.
hints:
  - Neither the nearest nor the fastest is always the most urgent.
  - Time is distance over speed. Scale it up, or every bomb will come to 0.
  - target = lowest(enemies, 100 * distance(it) / speed(it))
seconds: 12
par: { ore: 140, lines: 1, ticks: 115 }
best: { ore: 134, lines: 1, ticks: 99 }
modules:
  rifle: { kind: gun, damage: 10, range: 30, reload: 1, cost: 20 }
  fuse: { kind: self-destruct, damage: 100, splash: 1.5 }
  crawl: { kind: engine, speed: 0.7, cost: 10 }
  walk: { kind: engine, speed: 1.5, cost: 10 }
  run: { kind: engine, speed: 3, cost: 10 }
  dash: { kind: engine, speed: 6, cost: 10 }
designs:
  turret:
    glyph: T
    hp: 10
    sight: 30
    modules: [rifle]
  crawler:
    glyph: c
    hp: 10
    sight: 30
    modules:
      - crawl
      - fuse
      - goal = enemy
      - detonate = distance(enemy) <= 1 or abs(x(enemy) - x(here)) * abs(y(enemy) - y(here)) == 1
  walker:
    glyph: w
    hp: 10
    sight: 30
    modules:
      - walk
      - fuse
      - goal = enemy
      - detonate = distance(enemy) <= 1 or abs(x(enemy) - x(here)) * abs(y(enemy) - y(here)) == 1
  runner:
    glyph: r
    hp: 10
    sight: 30
    modules:
      - run
      - fuse
      - goal = enemy
      - detonate = distance(enemy) <= 1 or abs(x(enemy) - x(here)) * abs(y(enemy) - y(here)) == 1
  dasher:
    glyph: d
    hp: 10
    sight: 30
    modules:
      - dash
      - fuse
      - goal = enemy
      - detonate = distance(enemy) <= 1 or abs(x(enemy) - x(here)) * abs(y(enemy) - y(here)) == 1
write:
  - { design: turret }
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
    - { text: Stop every bomb, destroy: all }
  triggers:
    - { lose: turret, fail: A bomb got through }
cases:
  - units:
      - { unit: turret, player: 1, at: [20, 5] }
      - { unit: runner, player: 2, at: [17, 7] }
      - { unit: dasher, player: 2, at: [8, 9] }
      - { unit: walker, player: 2, at: [[21, 10], [13, 4]] }
      - { unit: crawler, player: 2, at: [20, 0] }
  - units:
      - { unit: turret, player: 1, at: [2, 6] }
      - { unit: dasher, player: 2, at: [[8, 9], [21, 6]] }
      - { unit: walker, player: 2, at: [[4, 10], [9, 8], [9, 1]] }
      - { unit: crawler, player: 2, at: [7, 7] }
  - units:
      - { unit: turret, player: 1, at: [21, 6] }
      - { unit: dasher, player: 2, at: [[14, 5], [3, 0]] }
      - { unit: walker, player: 2, at: [[19, 3], [15, 10], [11, 4], [11, 0]] }
      - { unit: runner, player: 2, at: [6, 1] }
  - units:
      - { unit: turret, player: 1, at: [3, 4] }
      - { unit: dasher, player: 2, at: [10, 5] }
      - { unit: walker, player: 2, at: [5, 0] }
      - { unit: crawler, player: 2, at: [[0, 4], [2, 8]] }
      - { unit: runner, player: 2, at: [18, 8] }
  - units:
      - { unit: turret, player: 1, at: [23, 3] }
      - { unit: walker, player: 2, at: [[21, 2], [18, 10]] }
      - { unit: dasher, player: 2, at: [12, 10] }
      - { unit: runner, player: 2, at: [[13, 4], [10, 4]] }
      - { unit: crawler, player: 2, at: [21, 8] }
  - units:
      - { unit: turret, player: 1, at: [1, 5] }
      - { unit: runner, player: 2, at: [[3, 8], [8, 3], [17, 8]] }
      - { unit: dasher, player: 2, at: [19, 7] }
      - { unit: walker, player: 2, at: [7, 2] }
      - { unit: crawler, player: 2, at: [[3, 0], [7, 6]] }
  - units:
      - { unit: turret, player: 1, at: [22, 8] }
      - { unit: runner, player: 2, at: [[22, 4], [9, 9]] }
      - { unit: walker, player: 2, at: [18, 10] }
      - { unit: dasher, player: 2, at: [4, 6] }
      - { unit: crawler, player: 2, at: [17, 7] }
  - units:
      - { unit: turret, player: 1, at: [4, 6] }
      - { unit: dasher, player: 2, at: [[9, 10], [17, 5]] }
      - { unit: walker, player: 2, at: [9, 7] }
      - { unit: crawler, player: 2, at: [[7, 9], [9, 6], [3, 1]] }
  - units:
      - { unit: turret, player: 1, at: [20, 6] }
      - { unit: runner, player: 2, at: [[19, 10], [7, 7]] }
      - { unit: dasher, player: 2, at: [8, 1] }
      - { unit: walker, player: 2, at: [[16, 2], [12, 0]] }
      - { unit: crawler, player: 2, at: [[16, 9], [21, 0]] }
  - units:
      - { unit: turret, player: 1, at: [3, 7] }
      - { unit: dasher, player: 2, at: [5, 1] }
      - { unit: walker, player: 2, at: [7, 8] }
      - { unit: crawler, player: 2, at: [[0, 7], [6, 4], [6, 3]] }
