name: Minefield
number: 29
task: Columns 4, 6 ... 14 are belts of mines (x), each with a gap or more; the columns between are clear. Your crawler (c) is blind. The watcher (W) writes to team.near how many mines are in the 8 cells round it, two ticks late. Get to column 16.
lesson: No new words. A goal in the same row or column is reached in a straight line. One cell can hold several small numbers, as the digits of a large one.
hints:
  - Walk down a clear column, and you get seven counts. Each is the sum of three rows, or of two at the edge, over the belts on both sides.
  - The count in row 1 less the count in row 0 is the mines in row 2 alone. Go on from both ends, and you have every row.
  - The belt behind you is in those counts too, but you worked it out the last time. Keep a belt as one number in base 4, a digit for each row, and one subtraction takes it away.
seconds: 30
par: { ore: 150, lines: 34, ticks: 325 }
best: { ore: 147, lines: 10, ticks: 178 }
modules:
  tracks: { kind: engine, speed: 10, cost: 10 }
  float: { kind: engine, speed: 1, cost: 10, drive: air }
  spike: { kind: gun, damage: 100, range: 0, reload: 0.05, cost: 20 }
designs:
  crawler:
    glyph: c
    hp: 10
    sight: 0
    modules: [tracks]
  watcher:
    description: Counts the mines round the crawler.
    glyph: W
    hp: 100
    sight: 30
    modules:
      - crawler = nearest(friends)
      - team.near = count(enemies, abs(x(it) - x(crawler)) <= 1 and abs(y(it) - y(crawler)) <= 1)
  mine:
    description: Kills what is under it.
    glyph: x
    hp: 10
    sight: 1
    modules: [float, spike]
write:
  - { design: crawler }
map:
  terrain: |
    ..................
    ..................
    ..................
    ..................
    ..................
    ..................
    ..................
  areas: { beyond: { at: [16, 0], size: [2, 7] } }
  objectives:
    - { text: Cross the minefield, enter: beyond }
  triggers:
    - { lose: crawler, fail: The crawler hit a mine }
cases:
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 3] }
      - unit: mine
        player: 2
        at:
          [
            [4, 1],
            [4, 2],
            [4, 3],
            [4, 4],
            [6, 1],
            [6, 2],
            [6, 3],
            [6, 4],
            [6, 5],
            [8, 0],
            [8, 2],
            [8, 3],
            [8, 5],
            [8, 6],
            [10, 0],
            [10, 1],
            [10, 2],
            [10, 4],
            [10, 5],
            [12, 1],
            [12, 2],
            [12, 3],
            [12, 5],
            [12, 6],
            [14, 0],
            [14, 1],
            [14, 2],
            [14, 3],
            [14, 5],
            [14, 6],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 1] }
      - unit: mine
        player: 2
        at:
          [
            [4, 1],
            [4, 2],
            [4, 3],
            [4, 4],
            [4, 5],
            [4, 6],
            [6, 0],
            [6, 2],
            [6, 4],
            [6, 5],
            [6, 6],
            [8, 0],
            [8, 1],
            [8, 5],
            [8, 6],
            [10, 0],
            [10, 1],
            [10, 2],
            [10, 3],
            [10, 5],
            [10, 6],
            [12, 0],
            [12, 1],
            [12, 2],
            [12, 3],
            [12, 5],
            [14, 0],
            [14, 1],
            [14, 3],
            [14, 4],
            [14, 5],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 3] }
      - unit: mine
        player: 2
        at:
          [
            [4, 0],
            [4, 3],
            [4, 4],
            [4, 5],
            [4, 6],
            [6, 0],
            [6, 2],
            [6, 3],
            [6, 4],
            [6, 5],
            [6, 6],
            [8, 0],
            [8, 2],
            [8, 3],
            [8, 5],
            [10, 0],
            [10, 1],
            [10, 2],
            [10, 3],
            [10, 4],
            [12, 0],
            [12, 1],
            [12, 2],
            [12, 3],
            [12, 5],
            [14, 2],
            [14, 3],
            [14, 4],
            [14, 5],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 5] }
      - unit: mine
        player: 2
        at:
          [
            [4, 0],
            [4, 1],
            [4, 2],
            [4, 4],
            [4, 5],
            [4, 6],
            [6, 1],
            [6, 4],
            [6, 5],
            [6, 6],
            [8, 0],
            [8, 1],
            [8, 3],
            [8, 4],
            [8, 6],
            [10, 1],
            [10, 2],
            [10, 4],
            [10, 5],
            [10, 6],
            [12, 0],
            [12, 2],
            [12, 3],
            [12, 4],
            [12, 5],
            [12, 6],
            [14, 1],
            [14, 2],
            [14, 3],
            [14, 4],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 5] }
      - unit: mine
        player: 2
        at:
          [
            [4, 2],
            [4, 3],
            [4, 4],
            [4, 6],
            [6, 1],
            [6, 2],
            [6, 3],
            [6, 4],
            [6, 5],
            [6, 6],
            [8, 0],
            [8, 1],
            [8, 2],
            [8, 4],
            [8, 6],
            [10, 0],
            [10, 1],
            [10, 3],
            [10, 4],
            [10, 6],
            [12, 0],
            [12, 1],
            [12, 2],
            [12, 3],
            [12, 4],
            [14, 1],
            [14, 2],
            [14, 4],
            [14, 5],
            [14, 6],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 3] }
      - unit: mine
        player: 2
        at:
          [
            [4, 0],
            [4, 1],
            [4, 3],
            [4, 4],
            [4, 6],
            [6, 1],
            [6, 3],
            [6, 4],
            [6, 5],
            [6, 6],
            [8, 0],
            [8, 4],
            [8, 5],
            [8, 6],
            [10, 1],
            [10, 4],
            [10, 5],
            [10, 6],
            [12, 0],
            [12, 1],
            [12, 2],
            [12, 4],
            [12, 5],
            [14, 0],
            [14, 1],
            [14, 2],
            [14, 3],
            [14, 4],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 0] }
      - unit: mine
        player: 2
        at:
          [
            [4, 2],
            [4, 3],
            [4, 4],
            [4, 5],
            [6, 1],
            [6, 2],
            [6, 3],
            [6, 4],
            [6, 6],
            [8, 0],
            [8, 1],
            [8, 2],
            [8, 4],
            [8, 5],
            [8, 6],
            [10, 1],
            [10, 2],
            [10, 4],
            [10, 5],
            [10, 6],
            [12, 0],
            [12, 1],
            [12, 2],
            [12, 4],
            [12, 6],
            [14, 0],
            [14, 2],
            [14, 4],
            [14, 5],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 5] }
      - unit: mine
        player: 2
        at:
          [
            [4, 0],
            [4, 2],
            [4, 4],
            [4, 5],
            [4, 6],
            [6, 0],
            [6, 2],
            [6, 3],
            [6, 5],
            [6, 6],
            [8, 0],
            [8, 3],
            [8, 4],
            [8, 5],
            [10, 1],
            [10, 2],
            [10, 3],
            [10, 4],
            [10, 5],
            [10, 6],
            [12, 1],
            [12, 3],
            [12, 4],
            [12, 5],
            [12, 6],
            [14, 0],
            [14, 1],
            [14, 2],
            [14, 5],
            [14, 6],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 6] }
      - unit: mine
        player: 2
        at:
          [
            [4, 0],
            [4, 3],
            [4, 4],
            [4, 5],
            [4, 6],
            [6, 0],
            [6, 2],
            [6, 3],
            [6, 4],
            [6, 5],
            [8, 1],
            [8, 2],
            [8, 3],
            [8, 5],
            [8, 6],
            [10, 0],
            [10, 3],
            [10, 4],
            [10, 5],
            [10, 6],
            [12, 0],
            [12, 2],
            [12, 3],
            [12, 4],
            [12, 5],
            [12, 6],
            [14, 1],
            [14, 2],
            [14, 3],
            [14, 4],
          ]
  - units:
      - { unit: watcher, player: 1, at: [0, 3] }
      - { unit: crawler, player: 1, at: [3, 6] }
      - unit: mine
        player: 2
        at:
          [
            [4, 0],
            [4, 1],
            [4, 2],
            [4, 4],
            [4, 6],
            [6, 0],
            [6, 1],
            [6, 2],
            [6, 4],
            [6, 6],
            [8, 1],
            [8, 4],
            [8, 5],
            [8, 6],
            [10, 0],
            [10, 2],
            [10, 3],
            [10, 5],
            [12, 0],
            [12, 2],
            [12, 3],
            [12, 4],
            [12, 5],
            [12, 6],
            [14, 0],
            [14, 2],
            [14, 3],
            [14, 5],
            [14, 6],
          ]
