name: Counter-battery
number: 17
task: A sniper (s) that you cannot see fires at your mortar (m), hops at once, and fires again. Its hops are all alike. The fourth shot will finish you.
lesson: 'For three seconds after a hit, "attacker" is who fired or, if that is hidden, the place that the shot came from. Logic has no history but what you keep: to know how a value has changed, copy it to a cell at the end of the tick, and compare at the start of the next.'
hints:
  - A shell sent to "attacker" finds nobody there. Two such places tell you the hop.
  - When attacker differs from the place that you noted, aim as far beyond the new place as that is from the old. Then note the new one.
  - |-
    while last and attacker and attacker != last:
      target = offset(attacker, x(attacker) - x(last), y(attacker) - y(last))
    last = attacker or last
seconds: 15
par: { ore: 40, lines: 3, ticks: 90 }
best: { ore: 36, lines: 2, ticks: 76 }
modules:
  tube: { kind: gun, damage: 100, range: 30, reload: 3600, cost: 20, shotSpeed: 12, lobbed: true }
  rifle: { kind: gun, damage: 10, range: 30, reload: 2.5, cost: 20 }
  skis: { kind: engine, speed: 12, cost: 10 }
  cover: { kind: cloak, seenWithin: 1, delay: 0.01 }
designs:
  mortar:
    glyph: m
    hp: 40
    sight: 1
    modules: [tube]
  sniper:
    description: Fires every 2.5 seconds, and hops towards its tent.
    glyph: s
    hp: 10
    sight: 30
    modules:
      - skis
      - rifle
      - if 1:
          - dx = (x(nearest(friends)) - x(here)) / 4
          - dy = (y(nearest(friends)) - y(here)) / 4
      - if reloading > 40 copy offset(here, dx, dy) -> goal
  tent: { glyph: A, hp: 10, sight: 0, floor: true }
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
    - { text: Hit the sniper, destroy: sniper }
  triggers:
    - { lose: mortar, fail: The sniper had four shots }
cases:
  - units:
      - { unit: mortar, player: 1, at: [21, 2] }
      - { unit: sniper, player: 2, at: [9, 2] }
      - { unit: tent, player: 2, at: [9, 10] }
  - units:
      - { unit: mortar, player: 1, at: [2, 7] }
      - { unit: sniper, player: 2, at: [17, 9] }
      - { unit: tent, player: 2, at: [17, 1] }
  - units:
      - { unit: mortar, player: 1, at: [15, 0] }
      - { unit: sniper, player: 2, at: [0, 0] }
      - { unit: tent, player: 2, at: [12, 8] }
  - units:
      - { unit: mortar, player: 1, at: [2, 8] }
      - { unit: sniper, player: 2, at: [23, 5] }
      - { unit: tent, player: 2, at: [11, 5] }
  - units:
      - { unit: mortar, player: 1, at: [23, 4] }
      - { unit: sniper, player: 2, at: [2, 1] }
      - { unit: tent, player: 2, at: [14, 5] }
  - units:
      - { unit: mortar, player: 1, at: [17, 1] }
      - { unit: sniper, player: 2, at: [4, 8] }
      - { unit: tent, player: 2, at: [4, 0] }
  - units:
      - { unit: mortar, player: 1, at: [2, 3] }
      - { unit: sniper, player: 2, at: [19, 2] }
      - { unit: tent, player: 2, at: [11, 10] }
  - units:
      - { unit: mortar, player: 1, at: [1, 0] }
      - { unit: sniper, player: 2, at: [21, 8] }
      - { unit: tent, player: 2, at: [13, 8] }
  - units:
      - { unit: mortar, player: 1, at: [21, 5] }
      - { unit: sniper, player: 2, at: [13, 2] }
      - { unit: tent, player: 2, at: [1, 2] }
  - units:
      - { unit: mortar, player: 1, at: [0, 10] }
      - { unit: sniper, player: 2, at: [9, 9] }
      - { unit: tent, player: 2, at: [13, 1] }
