name: Three ears
number: 26
task: Three moles (m) surface in turn, each for 16 ticks, and then bite. Your driller (d) is blind. While a mole is up, the ears A, B and C write their distance from it, rounded up, to team.a, team.b and team.c; only one cell fits all three.
lesson: No new words. The ears are among your "buildings", with the ids ear-a, ear-b and ear-c. The charge goes off while "emit" is not 0, kills in the one cell that is wired to its port "at", and takes 1.5 seconds to reload.
hints:
  - You can test a guess exactly, with distance(guess, ear). But the field has 264 cells, and you have about 14 ticks.
  - Write down the equations of the three circles. Subtract one from each of the others, and the squares of x and y drop out.
  - A distance of R stands for anything above R - 1, so the answer is off by a cell or so. Use R - 1/2, scale to whole numbers, and try the cells round the result, one a tick.
seconds: 8
par: { ore: 395, lines: 13, ticks: 120 }
best: { ore: 384, lines: 13, ticks: 106 }
modules:
  charge: { kind: emitter, action: blast, damage: 100, range: 30, reload: 1.5, cost: 20 }
  cover: { kind: cloak, seenWithin: 1, delay: 0.05 }
  claws: { kind: engine, speed: 1, cost: 10 }
  bite: { kind: gun, damage: 100, range: 30, reload: 1, cost: 20, lobbed: true }
designs:
  driller:
    glyph: d
    hp: 10
    sight: 0
    modules: [charge]
  ear-a:
    description: Writes its distance from the mole to team.a, or 0.
    glyph: A
    hp: 100
    sight: 30
    modules:
      - team.a = enemy and distance(enemy)
  ear-b:
    description: Writes its distance from the mole to team.b, or 0.
    glyph: B
    hp: 100
    sight: 30
    modules:
      - team.b = enemy and distance(enemy)
  ear-c:
    description: Writes its distance from the mole to team.c, or 0.
    glyph: C
    hp: 100
    sight: 30
    modules:
      - team.c = enemy and distance(enemy)
  mole:
    description: Surfaces, and bites 16 ticks later.
    glyph: m
    hp: 10
    sight: 30
    modules:
      - claws
      - { use: cover, on: down }
      - { use: bite, hold: calm }
      - if 1 copy 20 + 40 * rank -> due
      - down = ticks < due
      - calm = ticks < due + 16
      - target = lowest(enemies, hp(it))
write:
  - { design: driller }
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
    - { text: Get all three moles, destroy: all }
  triggers:
    - { lose: driller, fail: A mole had time to bite }
cases:
  - units:
      - { unit: driller, player: 1, at: [9, 9] }
      - { unit: ear-a, player: 1, at: [0, 2] }
      - { unit: ear-b, player: 1, at: [7, 10] }
      - { unit: ear-c, player: 1, at: [13, 3] }
      - { unit: mole, player: 2, at: [[9, 0], [11, 8], [6, 5]] }
  - units:
      - { unit: driller, player: 1, at: [8, 0] }
      - { unit: ear-a, player: 1, at: [16, 0] }
      - { unit: ear-b, player: 1, at: [21, 10] }
      - { unit: ear-c, player: 1, at: [6, 7] }
      - { unit: mole, player: 2, at: [[18, 10], [0, 9], [13, 6]] }
  - units:
      - { unit: driller, player: 1, at: [21, 8] }
      - { unit: ear-a, player: 1, at: [23, 5] }
      - { unit: ear-b, player: 1, at: [8, 0] }
      - { unit: ear-c, player: 1, at: [3, 5] }
      - { unit: mole, player: 2, at: [[12, 9], [15, 0], [6, 9]] }
  - units:
      - { unit: driller, player: 1, at: [20, 0] }
      - { unit: ear-a, player: 1, at: [17, 1] }
      - { unit: ear-b, player: 1, at: [20, 10] }
      - { unit: ear-c, player: 1, at: [2, 7] }
      - { unit: mole, player: 2, at: [[1, 4], [11, 4], [9, 8]] }
  - units:
      - { unit: driller, player: 1, at: [20, 0] }
      - { unit: ear-a, player: 1, at: [8, 3] }
      - { unit: ear-b, player: 1, at: [22, 2] }
      - { unit: ear-c, player: 1, at: [3, 10] }
      - { unit: mole, player: 2, at: [[13, 6], [20, 10], [0, 0]] }
  - units:
      - { unit: driller, player: 1, at: [16, 10] }
      - { unit: ear-a, player: 1, at: [22, 6] }
      - { unit: ear-b, player: 1, at: [9, 8] }
      - { unit: ear-c, player: 1, at: [1, 0] }
      - { unit: mole, player: 2, at: [[4, 10], [7, 3], [18, 1]] }
  - units:
      - { unit: driller, player: 1, at: [0, 6] }
      - { unit: ear-a, player: 1, at: [9, 10] }
      - { unit: ear-b, player: 1, at: [16, 0] }
      - { unit: ear-c, player: 1, at: [2, 3] }
      - { unit: mole, player: 2, at: [[8, 2], [2, 10], [17, 6]] }
  - units:
      - { unit: driller, player: 1, at: [4, 0] }
      - { unit: ear-a, player: 1, at: [18, 10] }
      - { unit: ear-b, player: 1, at: [1, 8] }
      - { unit: ear-c, player: 1, at: [18, 0] }
      - { unit: mole, player: 2, at: [[16, 3], [20, 5], [9, 10]] }
  - units:
      - { unit: driller, player: 1, at: [10, 1] }
      - { unit: ear-a, player: 1, at: [12, 1] }
      - { unit: ear-b, player: 1, at: [15, 10] }
      - { unit: ear-c, player: 1, at: [23, 2] }
      - { unit: mole, player: 2, at: [[6, 7], [7, 4], [8, 1]] }
  - units:
      - { unit: driller, player: 1, at: [9, 2] }
      - { unit: ear-a, player: 1, at: [20, 2] }
      - { unit: ear-b, player: 1, at: [16, 9] }
      - { unit: ear-c, player: 1, at: [2, 7] }
      - { unit: mole, player: 2, at: [[8, 4], [20, 8], [13, 0]] }
