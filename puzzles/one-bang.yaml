name: One bang
number: 13
task: The rats (r) gather just once, at a time and a place of their own, and scatter. Your bomber (b) has one blast, which goes off when "emit" is not 0, and kills within 2 cells of what is wired to its port "at". Get them all.
lesson: count(enemies, CONDITION) counts members, and middle(enemies) is the mean of their places. distance(A, B) is between any two. Queries do not nest, so write the inner one to a cell first.
hints:
  - Aim at their middle all the time. The question is when.
  - The moment has come when no rat is far from the middle. The number of rats differs.
  - |-
    With at wired to aim:
    aim = middle(enemies)
    emit = count(enemies, distance(it, aim) > 2) == 0
seconds: 15
par: { ore: 140, lines: 2, ticks: 120 }
best: { ore: 135, lines: 2, ticks: 107 }
modules:
  bomb: { kind: emitter, action: blast, damage: 100, splash: 2, range: 30, reload: 3600, cost: 20 }
  paws: { kind: engine, speed: 5, cost: 10 }
  cover: { kind: cloak, seenWithin: 1, delay: 0.05 }
designs:
  bomber:
    glyph: b
    hp: 30
    sight: 30
    modules: [bomb]
  rat:
    description: Goes to the bait once, and back.
    glyph: r
    hp: 10
    sight: 30
    modules:
      - paws
      - bait = nearest(friends, not mobile(it))
      - due = 20 + 30 * ((x(bait) + y(bait)) % 5)
      - while ticks > due and ticks < due + 75:
          - goal = bait
      - else while not goal:
          - goal = offset(home, random(3) - 1, random(3) - 1)
  bait:
    description: Nothing on your side can see it.
    glyph: "%"
    hp: 10
    sight: 0
    floor: true
    modules: [cover]
write:
  - { design: bomber }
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
    - { text: Kill every rat, destroy: rat }
  triggers:
    - { time: 15, fail: "The blast left a rat alive, or never came" }
cases:
  - units:
      - { unit: bomber, player: 1, at: [15, 8] }
      - { unit: bait, player: 2, at: [6, 3] }
      - { unit: rat, player: 2, at: [[11, 10], [1, 9], [11, 4]] }
  - units:
      - { unit: bomber, player: 1, at: [3, 2] }
      - { unit: bait, player: 2, at: [16, 4] }
      - { unit: rat, player: 2, at: [[11, 0], [12, 1], [6, 10], [20, 0]] }
  - units:
      - { unit: bomber, player: 1, at: [21, 7] }
      - { unit: bait, player: 2, at: [6, 8] }
      - { unit: rat, player: 2, at: [[1, 1], [0, 1], [12, 4], [16, 7], [13, 6]] }
  - units:
      - { unit: bomber, player: 1, at: [21, 5] }
      - { unit: bait, player: 2, at: [10, 5] }
      - { unit: rat, player: 2, at: [[2, 10], [1, 2], [2, 3], [6, 7], [6, 3], [5, 9]] }
  - units:
      - { unit: bomber, player: 1, at: [18, 2] }
      - { unit: bait, player: 2, at: [4, 3] }
      - { unit: rat, player: 2, at: [[14, 9], [6, 8], [7, 8], [9, 1], [10, 9], [1, 8], [10, 0]] }
  - units:
      - { unit: bomber, player: 1, at: [9, 6] }
      - { unit: bait, player: 2, at: [20, 5] }
      - { unit: rat, player: 2, at: [[11, 8], [13, 8], [19, 1]] }
  - units:
      - { unit: bomber, player: 1, at: [12, 10] }
      - { unit: bait, player: 2, at: [19, 6] }
      - { unit: rat, player: 2, at: [[10, 0], [23, 2], [13, 4], [15, 3]] }
  - units:
      - { unit: bomber, player: 1, at: [2, 3] }
      - { unit: bait, player: 2, at: [18, 8] }
      - { unit: rat, player: 2, at: [[14, 3], [16, 1], [20, 3], [14, 1], [17, 4]] }
  - units:
      - { unit: bomber, player: 1, at: [4, 9] }
      - { unit: bait, player: 2, at: [6, 3] }
      - { unit: rat, player: 2, at: [[9, 7], [15, 6], [2, 8], [13, 6], [13, 4], [1, 3]] }
  - units:
      - { unit: bomber, player: 1, at: [5, 1] }
      - { unit: bait, player: 2, at: [14, 4] }
      - { unit: rat, player: 2, at: [[5, 2], [22, 6], [12, 0], [23, 9], [22, 8], [6, 2], [4, 2]] }
