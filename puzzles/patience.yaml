name: Patience
number: 7
task: A column passes your hidden sniper (s), who has one round. Spend it on the marshal (M), and not on a guard (g).
lesson: |-
  Modules have ports. A gun does not fire while its port "hold" is not 0: wire that port (m, on the screen) to a cell of your own. A gun with no "target" in range picks for itself.
  type(enemy) is a design, to compare as in type(enemy) == design(guard). On the screen, c shows every unit's id and figures.
hints:
  - Wire hold to a cell, say "wait", and write a line that makes that cell 1 until the nearest enemy is the marshal.
  - Left to itself, a gun prefers an armed enemy, and the marshal is unarmed.
  - |-
    With hold wired to wait:
    wait = type(enemy) != design(marshal)
    target = enemy
seconds: 20
par: { ore: 30, lines: 2, ticks: 85 }
best: { ore: 27, lines: 2, ticks: 40 }
modules:
  rifle: { kind: gun, damage: 100, range: 12, reload: 3600, cost: 20 }
  cover: { kind: cloak, seenWithin: 1, delay: 0.05 }
  boots: { kind: engine, speed: 3, cost: 10 }
  pistol: { kind: gun, damage: 1, range: 1, reload: 1, cost: 20 }
designs:
  sniper:
    glyph: s
    hp: 30
    sight: 6
    modules: [rifle, cover]
  marshal:
    description: Marches somewhere in the column.
    glyph: M
    hp: 20
    sight: 1
    modules: [boots]
  guard:
    glyph: g
    hp: 20
    sight: 1
    modules: [boots, pistol]
write:
  - { design: sniper }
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
    - { text: Shoot the marshal, destroy: marshal }
  triggers:
    - { lose: guard, player: 2, fail: The round went to a guard }
cases:
  - units:
      - { unit: sniper, player: 1, at: [14, 2] }
      - { unit: guard, player: 2, at: [8, 5], order: { move: [23, 5] } }
      - { unit: marshal, player: 2, at: [6, 5], order: { move: [22, 5] } }
      - { unit: guard, player: 2, at: [4, 5], order: { move: [21, 5] } }
      - { unit: guard, player: 2, at: [2, 5], order: { move: [20, 5] } }
  - units:
      - { unit: sniper, player: 1, at: [9, 8] }
      - { unit: guard, player: 2, at: [15, 5], order: { move: [0, 5] } }
      - { unit: guard, player: 2, at: [17, 5], order: { move: [1, 5] } }
      - { unit: marshal, player: 2, at: [19, 5], order: { move: [2, 5] } }
      - { unit: guard, player: 2, at: [21, 5], order: { move: [3, 5] } }
      - { unit: guard, player: 2, at: [23, 5], order: { move: [4, 5] } }
  - units:
      - { unit: sniper, player: 1, at: [14, 1] }
      - { unit: guard, player: 2, at: [8, 4], order: { move: [23, 4] } }
      - { unit: guard, player: 2, at: [6, 4], order: { move: [22, 4] } }
      - { unit: guard, player: 2, at: [4, 4], order: { move: [21, 4] } }
      - { unit: marshal, player: 2, at: [2, 4], order: { move: [20, 4] } }
      - { unit: guard, player: 2, at: [0, 4], order: { move: [19, 4] } }
  - units:
      - { unit: sniper, player: 1, at: [7, 6] }
      - { unit: guard, player: 2, at: [15, 3], order: { move: [0, 3] } }
      - { unit: marshal, player: 2, at: [17, 3], order: { move: [1, 3] } }
      - { unit: guard, player: 2, at: [19, 3], order: { move: [2, 3] } }
  - units:
      - { unit: sniper, player: 1, at: [14, 6] }
      - { unit: guard, player: 2, at: [8, 3], order: { move: [23, 3] } }
      - { unit: marshal, player: 2, at: [6, 3], order: { move: [22, 3] } }
      - { unit: guard, player: 2, at: [4, 3], order: { move: [21, 3] } }
      - { unit: guard, player: 2, at: [2, 3], order: { move: [20, 3] } }
  - units:
      - { unit: sniper, player: 1, at: [9, 0] }
      - { unit: guard, player: 2, at: [15, 3], order: { move: [0, 3] } }
      - { unit: guard, player: 2, at: [17, 3], order: { move: [1, 3] } }
      - { unit: marshal, player: 2, at: [19, 3], order: { move: [2, 3] } }
      - { unit: guard, player: 2, at: [21, 3], order: { move: [3, 3] } }
  - units:
      - { unit: sniper, player: 1, at: [16, 2] }
      - { unit: guard, player: 2, at: [8, 5], order: { move: [23, 5] } }
      - { unit: guard, player: 2, at: [6, 5], order: { move: [22, 5] } }
      - { unit: marshal, player: 2, at: [4, 5], order: { move: [21, 5] } }
      - { unit: guard, player: 2, at: [2, 5], order: { move: [20, 5] } }
      - { unit: guard, player: 2, at: [0, 5], order: { move: [19, 5] } }
  - units:
      - { unit: sniper, player: 1, at: [8, 10] }
      - { unit: guard, player: 2, at: [15, 7], order: { move: [0, 7] } }
      - { unit: guard, player: 2, at: [17, 7], order: { move: [1, 7] } }
      - { unit: guard, player: 2, at: [19, 7], order: { move: [2, 7] } }
      - { unit: marshal, player: 2, at: [21, 7], order: { move: [3, 7] } }
      - { unit: guard, player: 2, at: [23, 7], order: { move: [4, 7] } }
  - units:
      - { unit: sniper, player: 1, at: [14, 7] }
      - { unit: guard, player: 2, at: [8, 5], order: { move: [23, 5] } }
      - { unit: guard, player: 2, at: [6, 5], order: { move: [22, 5] } }
      - { unit: guard, player: 2, at: [4, 5], order: { move: [21, 5] } }
      - { unit: guard, player: 2, at: [2, 5], order: { move: [20, 5] } }
      - { unit: marshal, player: 2, at: [0, 5], order: { move: [19, 5] } }
  - units:
      - { unit: sniper, player: 1, at: [8, 1] }
      - { unit: guard, player: 2, at: [15, 3], order: { move: [0, 3] } }
      - { unit: guard, player: 2, at: [17, 3], order: { move: [1, 3] } }
      - { unit: marshal, player: 2, at: [19, 3], order: { move: [2, 3] } }
      - { unit: guard, player: 2, at: [21, 3], order: { move: [3, 3] } }
