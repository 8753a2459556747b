name: One each
number: 21
task: Each of your bees (b) has one sting, and there are just as many thieves (t). There is no time for two bees to chase the same one.
lesson: targeting(it) is how many of your other units have that one in "target". It follows what they write within the tick, so two cannot both take one that is free. incoming(it) is the damage already in flight to it. A gun offers "reloading", the ticks until it can fire again.
hints:
  - Write "target" as well as "goal", or the others cannot tell whom you have chosen.
  - Choose one that nobody else has, and stay with it. A bee that has stung must choose nobody, and one on its way must not sting in passing.
  - |-
    With the sting's hold wired to far:
    while not target and not reloading copy nearest(enemies, not targeting(it)) -> target
    goal = target
    far = distance(target) > 2
seconds: 4
par: { ore: 740, lines: 3, ticks: 60 }
best: { ore: 725, lines: 2, ticks: 51 }
modules:
  wings: { kind: engine, speed: 5, cost: 10, drive: air }
  sting: { kind: gun, damage: 10, range: 1.5, reload: 3600, cost: 20 }
  legs: { kind: engine, speed: 1, cost: 10 }
designs:
  bee:
    glyph: b
    hp: 10
    sight: 30
    modules: [wings, sting]
  thief:
    glyph: t
    hp: 10
    sight: 3
    modules:
      - legs
      - while enemy copy away(enemy) -> goal
write:
  - { design: bee }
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
    - { text: Sting every thief, destroy: all }
cases:
  - units:
      - { unit: bee, player: 1, at: [[15, 3], [16, 3], [13, 3]] }
      - { unit: thief, player: 2, at: [[22, 8], [5, 6], [8, 10]] }
  - units:
      - { unit: bee, player: 1, at: [[13, 6], [11, 7], [10, 7], [12, 5]] }
      - { unit: thief, player: 2, at: [[4, 0], [1, 2], [10, 0], [19, 0]] }
  - units:
      - { unit: bee, player: 1, at: [[11, 5], [11, 8], [10, 4], [12, 5], [11, 7]] }
      - { unit: thief, player: 2, at: [[1, 0], [19, 1], [1, 7], [23, 5], [15, 0]] }
  - units:
      - { unit: bee, player: 1, at: [[15, 8], [14, 6], [17, 7], [17, 8], [16, 7], [16, 8]] }
      - { unit: thief, player: 2, at: [[1, 3], [0, 10], [9, 2], [12, 0], [23, 0], [4, 4]] }
  - units:
      - { unit: bee, player: 1, at: [[16, 4], [13, 6], [15, 4], [16, 7], [17, 5], [13, 4], [15, 7]] }
      - { unit: thief, player: 2, at: [[7, 8], [2, 3], [6, 0], [1, 6], [5, 3], [22, 7], [10, 9]] }
  - units:
      - { unit: bee, player: 1, at: [[9, 6], [9, 3], [8, 7]] }
      - { unit: thief, player: 2, at: [[22, 8], [1, 3], [1, 0]] }
  - units:
      - { unit: bee, player: 1, at: [[13, 7], [11, 6], [12, 7], [14, 4]] }
      - { unit: thief, player: 2, at: [[1, 8], [4, 2], [9, 1], [23, 1]] }
  - units:
      - { unit: bee, player: 1, at: [[9, 2], [9, 5], [8, 5], [9, 4], [11, 3]] }
      - { unit: thief, player: 2, at: [[18, 9], [14, 9], [23, 9], [23, 4], [0, 7]] }
  - units:
      - { unit: bee, player: 1, at: [[8, 4], [6, 6], [9, 5], [9, 6], [9, 7], [8, 6]] }
      - { unit: thief, player: 2, at: [[17, 9], [15, 5], [12, 10], [19, 0], [1, 0], [1, 7]] }
  - units:
      - { unit: bee, player: 1, at: [[11, 5], [10, 4], [10, 6], [10, 7], [9, 6], [11, 7], [12, 6]] }
      - { unit: thief, player: 2, at: [[5, 5], [19, 6], [2, 9], [15, 0], [1, 2], [4, 0], [17, 3]] }
