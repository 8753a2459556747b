name: Clockwork
number: 27
task: A courier (c) shuttles from a hub out to two posts and back, in a fixed pattern of trips that repeats at least every 10 seconds, for ever. You cannot see the hub or the posts. Your mortar (m) has one shell, which must land on its very cell, and is in the air for about 5 seconds.
lesson: No new words. The shell flies 3 cells a second, over the true distance, which distance() rounds up. Arithmetic wraps round at 32 bits.
hints:
  - If you knew the period, you could note where the courier is now, and have a shell land there a whole number of periods later. It rests for 8 ticks at each post, which is your margin.
  - Being at the same cell again proves nothing, nor does the same trip twice. You need to know that all of the recent past is the same as it once was.
  - Fold the trips into one number, as in h = h * 16 + something, so that old ones fall off the top. Once it has filled, keep a copy, and wait until h equals it again.
seconds: 45
par: { ore: 140, lines: 15, ticks: 550 }
best: { ore: 135, lines: 15, ticks: 491 }
modules:
  tube: { kind: gun, damage: 100, range: 30, reload: 3600, cost: 20, shotSpeed: 3, lobbed: true }
  wheels: { kind: engine, speed: 10, cost: 10 }
  gas: { kind: engine, speed: 1, cost: 10, drive: air }
  cover: { kind: cloak, seenWithin: 1, delay: 0.05 }
designs:
  mortar:
    glyph: m
    hp: 30
    sight: 30
    modules: [tube]
  courier:
    description: Its pattern has from 4 to 7 trips.
    glyph: c
    hp: 10
    sight: 30
    modules:
      - wheels
      - state choose:
          - cam = nearest(friends, type(it) == design(cam))
          - while trips <= 1 copy x(cam) + 24 * y(cam) -> trips
          - post = nearest(friends, type(it) == (trips % 2 and design(post-a) or design(post-b)))
          - trips = trips / 2
          - go out
      - state out:
          - goal = offset(post, 0, 0)
          - while here == goal go rest
      - state rest:
          - while elapsed == 6 go back
      - state back:
          - goal = home
          - while here == home go choose
  post-a:
    description: Hidden from you.
    glyph: a
    hp: 10
    sight: 0
    modules: [cover, gas]
  post-b: { extends: post-a, glyph: b }
  cam: { extends: post-a, glyph: "?", description: Hidden from you. Its place sets the pattern. }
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
    - { text: Hit the courier, destroy: courier }
  triggers:
    - { time: 45, fail: "The shell missed, or was never fired" }
cases:
  - units:
      - { unit: mortar, player: 1, at: [1, 4] }
      - { unit: courier, player: 2, at: [18, 7] }
      - { unit: post-a, player: 2, at: [18, 2] }
      - { unit: post-b, player: 2, at: [15, 7] }
      - { unit: cam, player: 2, at: [19, 0] }
  - units:
      - { unit: mortar, player: 1, at: [16, 0] }
      - { unit: courier, player: 2, at: [5, 4] }
      - { unit: post-a, player: 2, at: [0, 4] }
      - { unit: post-b, player: 2, at: [5, 9] }
      - { unit: cam, player: 2, at: [22, 1] }
  - units:
      - { unit: mortar, player: 1, at: [3, 3] }
      - { unit: courier, player: 2, at: [20, 4] }
      - { unit: post-a, player: 2, at: [15, 4] }
      - { unit: post-b, player: 2, at: [20, 7] }
      - { unit: cam, player: 2, at: [21, 4] }
  - units:
      - { unit: mortar, player: 1, at: [23, 8] }
      - { unit: courier, player: 2, at: [7, 3] }
      - { unit: post-a, player: 2, at: [7, 6] }
      - { unit: post-b, player: 2, at: [11, 3] }
      - { unit: cam, player: 2, at: [23, 5] }
  - units:
      - { unit: mortar, player: 1, at: [6, 8] }
      - { unit: courier, player: 2, at: [18, 4] }
      - { unit: post-a, player: 2, at: [22, 4] }
      - { unit: post-b, player: 2, at: [18, 0] }
      - { unit: cam, player: 2, at: [17, 1] }
  - units:
      - { unit: mortar, player: 1, at: [22, 4] }
      - { unit: courier, player: 2, at: [6, 5] }
      - { unit: post-a, player: 2, at: [10, 5] }
      - { unit: post-b, player: 2, at: [6, 0] }
      - { unit: cam, player: 2, at: [7, 4] }
  - units:
      - { unit: mortar, player: 1, at: [7, 9] }
      - { unit: courier, player: 2, at: [20, 6] }
      - { unit: post-a, player: 2, at: [20, 3] }
      - { unit: post-b, player: 2, at: [20, 10] }
      - { unit: cam, player: 2, at: [21, 5] }
  - units:
      - { unit: mortar, player: 1, at: [16, 10] }
      - { unit: courier, player: 2, at: [6, 7] }
      - { unit: post-a, player: 2, at: [6, 3] }
      - { unit: post-b, player: 2, at: [1, 7] }
      - { unit: cam, player: 2, at: [22, 1] }
  - units:
      - { unit: mortar, player: 1, at: [3, 0] }
      - { unit: courier, player: 2, at: [19, 6] }
      - { unit: post-a, player: 2, at: [19, 3] }
      - { unit: post-b, player: 2, at: [15, 6] }
      - { unit: cam, player: 2, at: [6, 3] }
  - units:
      - { unit: mortar, player: 1, at: [19, 6] }
      - { unit: courier, player: 2, at: [4, 5] }
      - { unit: post-a, player: 2, at: [4, 8] }
      - { unit: post-b, player: 2, at: [4, 1] }
      - { unit: cam, player: 2, at: [6, 7] }
