name: Hit and run
number: 8
task: The towers (T) reach further than your lancer (l), and nothing will mend it. Its lance takes three seconds to reload. Destroy them.
lesson: 'Some ports are offered: use a cell of that name, and it is wired for you. A gun offers "reloading", the ticks until it can fire again. range(enemy) is how far its longest gun reaches, and range(self) is yours.'
hints:
  - The lancer does all of its damage in one tick. For the other 59 it has no reason to be there.
  - Back off while it reloads. To save ticks, start back a little early.
  - |-
    goal = enemy
    while reloading copy away(enemy) -> goal
seconds: 45
par: { ore: 260, lines: 2, ticks: 475 }
best: { ore: 240, lines: 1, ticks: 374 }
modules:
  wheels: { kind: engine, speed: 5, cost: 10 }
  lance: { kind: gun, damage: 40, range: 4, reload: 3, cost: 20 }
  short-gun: { kind: gun, damage: 2, range: 4.5, reload: 0.25, cost: 20 }
  long-gun: { kind: gun, damage: 3, range: 6, reload: 0.5, cost: 20 }
designs:
  lancer:
    glyph: l
    hp: 70
    sight: 30
    modules: [wheels, lance]
  tower:
    description: Fires fast, to 4.5 cells.
    glyph: T
    hp: 200
    sight: 7
    modules: [short-gun]
  tall-tower:
    description: Fires slowly, to 6 cells.
    glyph: T
    hp: 200
    sight: 7
    modules: [long-gun]
write:
  - { design: lancer }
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
    - { text: Destroy the towers, destroy: all }
  triggers:
    - { lose: lancer, fail: The lancer stayed under fire too long }
cases:
  - units:
      - { unit: lancer, player: 1, at: [11, 6] }
      - { unit: tower, player: 2, at: [22, 6] }
  - units:
      - { unit: lancer, player: 1, at: [12, 7] }
      - { unit: tall-tower, player: 2, at: [1, 3] }
  - units:
      - { unit: lancer, player: 1, at: [14, 4] }
      - { unit: tower, player: 2, at: [21, 3] }
      - { unit: tower, player: 2, at: [2, 3] }
  - units:
      - { unit: lancer, player: 1, at: [14, 3] }
      - { unit: tower, player: 2, at: [3, 3] }
  - units:
      - { unit: lancer, player: 1, at: [9, 5] }
      - { unit: tall-tower, player: 2, at: [19, 2] }
  - units:
      - { unit: lancer, player: 1, at: [9, 6] }
      - { unit: tower, player: 2, at: [1, 5] }
      - { unit: tower, player: 2, at: [19, 5] }
  - units:
      - { unit: lancer, player: 1, at: [9, 5] }
      - { unit: tower, player: 2, at: [22, 4] }
  - units:
      - { unit: lancer, player: 1, at: [10, 5] }
      - { unit: tall-tower, player: 2, at: [3, 2] }
  - units:
      - { unit: lancer, player: 1, at: [10, 4] }
      - { unit: tower, player: 2, at: [22, 7] }
      - { unit: tower, player: 2, at: [3, 7] }
  - units:
      - { unit: lancer, player: 1, at: [10, 7] }
      - { unit: tower, player: 2, at: [1, 4] }
