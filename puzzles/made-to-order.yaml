name: Made to order
number: 24
task: Tanks (T) and bombers (B) come for your works (W). A mole (m) takes one tank with it, and a dart (d) one bomber; both steer themselves. You have exactly the ore for one of each that is needed.
lesson: order produce(design(mole)) starts one, unless the factory is busy; repeat, rally(PLACE), cancel() and refit are orders too. owned(design(mole)) is how many you have, with those being made. "ore" is your purse, and cost(design(mole)) a price.
hints:
  - Make a mole only while there are more tanks than moles.
  - Which comes first matters too. The enemy to answer next is the nearest one that has no answer yet.
  - With M moles in hand, the Mth nearest tank is dealt with. To compare the next tank with the next bomber, count those within some distance, and let that distance grow until one kind is short.
seconds: 40
par: { ore: 1780, lines: 7, ticks: 250 }
best: { ore: 1742, lines: 4, ticks: 190 }
modules:
  line: { kind: factory, rate: 100 }
  dig: { kind: engine, speed: 5, cost: 10 }
  fly: { kind: engine, speed: 5, cost: 10, drive: air }
  treads: { kind: engine, speed: 1, cost: 10 }
  rotor: { kind: engine, speed: 1, cost: 10, drive: air }
  shell: { kind: gun, damage: 100, range: 3, reload: 1, cost: 20 }
  mole-charge: { kind: self-destruct, damage: 60, splash: 1.5, cost: 4 }
  dart-charge: { kind: self-destruct, damage: 20, splash: 1.5, cost: 4 }
designs:
  works:
    glyph: W
    hp: 50
    sight: 30
    modules: [line]
  mole:
    description: Goes for the nearest tank that no other has.
    glyph: m
    hp: 10
    sight: 30
    buildable: true
    modules:
      - dig
      - mole-charge
      - while not target copy nearest(enemies, not flies(it) and not targeting(it)) -> target
      - goal = target
      - detonate = target and abs(x(target) - x(here)) <= 1 and abs(y(target) - y(here)) <= 1
  dart:
    description: Goes for the nearest bomber that no other has.
    glyph: d
    hp: 10
    sight: 30
    buildable: true
    modules:
      - fly
      - dart-charge
      - while not target copy nearest(enemies, flies(it) and not targeting(it)) -> target
      - goal = target
      - detonate = target and abs(x(target) - x(here)) <= 1 and abs(y(target) - y(here)) <= 1
  tank:
    description: Shells the works from 3 cells.
    glyph: T
    hp: 15
    sight: 30
    armor: 15
    modules:
      - treads
      - { use: shell, hold: far }
      - goal = nearest(enemies, not mobile(it))
      - target = goal
      - far = distance(goal) > 3
  bomber:
    description: Shells the works from 3 cells.
    glyph: B
    hp: 10
    sight: 30
    armor: 0
    modules:
      - rotor
      - { use: shell, hold: far }
      - goal = nearest(enemies, not mobile(it))
      - target = goal
      - far = distance(goal) > 3
write:
  - { design: works }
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
  triggers:
    - { lose: works, fail: The works was shelled }
cases:
  - units:
      - { unit: works, player: 1, at: [23, 6] }
      - { unit: tank, player: 2, at: [[16, 5], [16, 1], [14, 10], [10, 9]] }
      - { unit: bomber, player: 2, at: [12, 2] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 650 }
  - units:
      - { unit: works, player: 1, at: [0, 3] }
      - { unit: tank, player: 2, at: [[7, 5], [8, 10], [15, 5]] }
      - { unit: bomber, player: 2, at: [[8, 1], [11, 8], [13, 2]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 780 }
  - units:
      - { unit: works, player: 1, at: [22, 6] }
      - { unit: bomber, player: 2, at: [[15, 8], [13, 1], [9, 3]] }
      - { unit: tank, player: 2, at: [[13, 5], [10, 7], [8, 10], [7, 0]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 910 }
  - units:
      - { unit: works, player: 1, at: [1, 3] }
      - { unit: bomber, player: 2, at: [[0, 10], [9, 1], [14, 6], [14, 10]] }
      - { unit: tank, player: 2, at: [[10, 8], [13, 2], [17, 0], [19, 7]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 1040 }
  - units:
      - { unit: works, player: 1, at: [22, 7] }
      - { unit: bomber, player: 2, at: [[17, 2], [14, 10], [12, 5]] }
      - { unit: tank, player: 2, at: [[12, 0], [9, 8]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 650 }
  - units:
      - { unit: works, player: 1, at: [0, 5] }
      - { unit: bomber, player: 2, at: [[7, 4], [11, 2], [13, 9], [15, 3]] }
      - { unit: tank, player: 2, at: [[7, 0], [10, 7]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 780 }
  - units:
      - { unit: works, player: 1, at: [23, 3] }
      - { unit: bomber, player: 2, at: [[17, 6], [11, 10]] }
      - { unit: tank, player: 2, at: [[15, 0], [16, 10], [11, 5], [8, 3], [7, 7]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 910 }
  - units:
      - { unit: works, player: 1, at: [0, 4] }
      - { unit: bomber, player: 2, at: [[7, 5], [8, 1], [8, 10], [13, 4], [14, 0], [17, 5], [17, 9]] }
      - { unit: tank, player: 2, at: [11, 8] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 1040 }
  - units:
      - { unit: works, player: 1, at: [22, 3] }
      - { unit: bomber, player: 2, at: [[15, 3], [11, 0], [11, 10]] }
      - { unit: tank, player: 2, at: [[15, 8], [12, 5]] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 650 }
  - units:
      - { unit: works, player: 1, at: [0, 6] }
      - { unit: bomber, player: 2, at: [[4, 0], [8, 2], [10, 5], [12, 0], [15, 6]] }
      - { unit: tank, player: 2, at: [11, 10] }
    objectives:
      - { text: Destroy every attacker, destroy: all, ore: 780 }
