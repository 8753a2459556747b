name: Fair game
number: 11
task: Your ferret (f) cannot bite what flies, hurt what has armor, or catch what is faster than itself. One kind of animal in each case is none of these. Catch all of that kind.
lesson: 'A query searches a set. nearest(enemies, CONDITION) is the nearest for which the condition holds, with "it" standing for each in turn. Ask of any unit: flies(it), armor(it), speed(it), hp(it), maxHp(it), health(it), mobile(it), armed(it), range(it), canHit(self, it). On the screen, w lists every word.'
hints:
  - '"enemy" is only short for nearest(enemies). Put a query of your own in its place.'
  - A gun with no target shoots at whatever is nearest, so aim it too.
  - goal = nearest(enemies, not flies(it) and not armor(it) and speed(it) < speed(self))
seconds: 12
par: { ore: 155, lines: 2, ticks: 140 }
best: { ore: 150, lines: 1, ticks: 121 }
modules:
  paws: { kind: engine, speed: 4, cost: 10 }
  teeth: { kind: gun, damage: 30, range: 1.5, reload: 1, cost: 20 }
  waddle: { kind: engine, speed: 1, cost: 10 }
  scurry: { kind: engine, speed: 2, cost: 10 }
  bound: { kind: engine, speed: 8, cost: 10 }
  wings: { kind: engine, speed: 1.5, cost: 10, drive: air }
designs:
  ferret:
    glyph: f
    hp: 30
    sight: 30
    modules: [paws, teeth]
  vole:
    glyph: v
    hp: 10
    sight: 3
    modules:
      - scurry
      - while enemy copy away(enemy) -> goal
  toad:
    glyph: o
    hp: 60
    sight: 3
    modules:
      - waddle
      - while enemy copy away(enemy) -> goal
  tortoise:
    glyph: T
    hp: 200
    sight: 1
    armor: 30
    modules: [waddle]
  beetle:
    glyph: b
    hp: 150
    sight: 3
    armor: 40
    modules:
      - scurry
      - while enemy copy away(enemy) -> goal
  hare:
    description: Stays just out of reach.
    glyph: h
    hp: 300
    sight: 30
    modules:
      - bound
      - goal = distance(enemy) < 4 and away(enemy) or distance(enemy) > 4 and enemy
  moth:
    glyph: m
    hp: 10
    sight: 3
    modules:
      - wings
      - while enemy copy away(enemy) -> goal
write:
  - { design: ferret }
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
cases:
  - units:
      - { unit: ferret, player: 1, at: [19, 8] }
      - { unit: tortoise, player: 2, at: [16, 8] }
      - { unit: beetle, player: 2, at: [15, 8] }
      - { unit: vole, player: 2, at: [0, 5] }
    objectives:
      - { text: Catch every vole, destroy: vole }
  - units:
      - { unit: ferret, player: 1, at: [8, 8] }
      - { unit: moth, player: 2, at: [11, 5] }
      - { unit: hare, player: 2, at: [6, 4] }
      - { unit: tortoise, player: 2, at: [6, 2] }
      - { unit: toad, player: 2, at: [21, 10] }
    objectives:
      - { text: Catch every toad, destroy: toad }
  - units:
      - { unit: ferret, player: 1, at: [0, 7] }
      - { unit: tortoise, player: 2, at: [2, 8] }
      - { unit: moth, player: 2, at: [6, 9] }
      - { unit: beetle, player: 2, at: [5, 5] }
      - { unit: hare, player: 2, at: [2, 9] }
      - { unit: vole, player: 2, at: [19, 3] }
    objectives:
      - { text: Catch every vole, destroy: vole }
  - units:
      - { unit: ferret, player: 1, at: [9, 2] }
      - { unit: hare, player: 2, at: [9, 5] }
      - { unit: beetle, player: 2, at: [3, 4] }
      - { unit: toad, player: 2, at: [[17, 9], [19, 5]] }
    objectives:
      - { text: Catch every toad, destroy: toad }
  - units:
      - { unit: ferret, player: 1, at: [3, 7] }
      - { unit: tortoise, player: 2, at: [6, 3] }
      - { unit: hare, player: 2, at: [8, 6] }
      - { unit: moth, player: 2, at: [1, 8] }
      - { unit: vole, player: 2, at: [[10, 2], [14, 5], [11, 10]] }
    objectives:
      - { text: Catch every vole, destroy: vole }
  - units:
      - { unit: ferret, player: 1, at: [1, 9] }
      - { unit: tortoise, player: 2, at: [5, 7] }
      - { unit: hare, player: 2, at: [1, 6] }
      - { unit: moth, player: 2, at: [5, 5] }
      - { unit: beetle, player: 2, at: [3, 3] }
      - { unit: toad, player: 2, at: [[13, 9], [8, 1], [21, 8]] }
    objectives:
      - { text: Catch every toad, destroy: toad }
  - units:
      - { unit: ferret, player: 1, at: [6, 6] }
      - { unit: tortoise, player: 2, at: [2, 3] }
      - { unit: hare, player: 2, at: [3, 0] }
      - { unit: vole, player: 2, at: [[1, 0], [12, 0], [21, 9]] }
    objectives:
      - { text: Catch every vole, destroy: vole }
  - units:
      - { unit: ferret, player: 1, at: [9, 10] }
      - { unit: hare, player: 2, at: [14, 6] }
      - { unit: tortoise, player: 2, at: [13, 9] }
      - { unit: moth, player: 2, at: [10, 8] }
      - { unit: toad, player: 2, at: [[19, 7], [11, 2]] }
    objectives:
      - { text: Catch every toad, destroy: toad }
  - units:
      - { unit: ferret, player: 1, at: [11, 1] }
      - { unit: tortoise, player: 2, at: [11, 7] }
      - { unit: beetle, player: 2, at: [17, 0] }
      - { unit: hare, player: 2, at: [12, 4] }
      - { unit: moth, player: 2, at: [6, 2] }
      - { unit: vole, player: 2, at: [[20, 0], [20, 4]] }
    objectives:
      - { text: Catch every vole, destroy: vole }
  - units:
      - { unit: ferret, player: 1, at: [13, 1] }
      - { unit: hare, player: 2, at: [16, 0] }
      - { unit: moth, player: 2, at: [15, 5] }
      - { unit: toad, player: 2, at: [[18, 8], [10, 9], [1, 9]] }
    objectives:
      - { text: Catch every toad, destroy: toad }
