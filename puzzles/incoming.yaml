name: Incoming
number: 16
task: The howitzers (H) shell the whole field, and aim at where you will be. One hit is the end of your sapper (s), whose gun reaches 4 cells. Destroy them.
lesson: The set "shots" holds the places where the enemy shells in your sight will land. It works in any query, as in nearest(shots) or count(shots, distance(it, goal) <= 2). toward(X, CELLS) is the place that far from you in the direction of X, and passable(PLACE) says whether you could stand there.
hints:
  - A shell hurts within a cell and a half of where it lands. Dodging comes before all else, so write it last.
  - Keep a wide margin, or you will walk straight back under the shell.
  - |-
    goal = distance(enemy) > 4 and enemy or here
    while distance(nearest(shots)) <= 3 copy away(nearest(shots)) -> goal
seconds: 45
par: { ore: 155, lines: 2, ticks: 475 }
best: { ore: 148, lines: 1, ticks: 421 }
modules:
  legs: { kind: engine, speed: 4, cost: 10 }
  rifle: { kind: gun, damage: 10, range: 4, reload: 0.4, cost: 20 }
  barrel: { kind: gun, damage: 100, range: 30, reload: 2.5, cost: 20, shotSpeed: 4, splash: 1.5, lobbed: true }
designs:
  sapper:
    glyph: s
    hp: 20
    sight: 30
    modules: [legs, rifle]
  howitzer:
    description: Leads its target.
    glyph: H
    hp: 100
    sight: 30
    modules:
      - barrel
      - guess = ahead(enemy, 5 * distance(enemy))
      - target = ahead(enemy, 5 * distance(ahead(enemy, 5 * distance(guess))))
write:
  - { design: sapper }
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
    - { text: Destroy the howitzers, destroy: all }
  triggers:
    - { lose: sapper, fail: A shell hit the sapper }
cases:
  - units:
      - { unit: sapper, player: 1, at: [12, 3] }
      - { unit: howitzer, player: 2, at: [20, 4] }
  - units:
      - { unit: sapper, player: 1, at: [16, 3] }
      - { unit: howitzer, player: 2, at: [3, 6] }
  - units:
      - { unit: sapper, player: 1, at: [3, 3] }
      - { unit: howitzer, player: 2, at: [[15, 7], [21, 5]] }
  - units:
      - { unit: sapper, player: 1, at: [4, 2] }
      - { unit: howitzer, player: 2, at: [[16, 6], [12, 3]] }
  - units:
      - { unit: sapper, player: 1, at: [8, 7] }
      - { unit: howitzer, player: 2, at: [[16, 5], [21, 5]] }
  - units:
      - { unit: sapper, player: 1, at: [2, 5] }
      - { unit: howitzer, player: 2, at: [[20, 6], [12, 4]] }
  - units:
      - { unit: sapper, player: 1, at: [20, 3] }
      - { unit: howitzer, player: 2, at: [[7, 3], [12, 4]] }
  - units:
      - { unit: sapper, player: 1, at: [9, 2] }
      - { unit: howitzer, player: 2, at: [[21, 5], [2, 6], [16, 6]] }
  - units:
      - { unit: sapper, player: 1, at: [5, 8] }
      - { unit: howitzer, player: 2, at: [[12, 3], [21, 7], [17, 4]] }
  - units:
      - { unit: sapper, player: 1, at: [2, 8] }
      - { unit: howitzer, player: 2, at: [[9, 4], [16, 4], [21, 3]] }
