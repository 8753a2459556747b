name: Lanes
number: 20
task: Weeds (,) hide all over the field, and a mower (m) finds them only in the cells round it. You have from 2 to 8 mowers, all with the same logic, and the fewer there are, the more time you get. Clear the field.
lesson: '"rank" is 0, 1, 2 ... among your living units of one design, so the same line can tell each a different thing. The set "friends" is the others in sight, and count(friends) + 1 is how many you are. On the screen, Tab looks into the next unit. Some orders take two places: moveLine and attackLine go to the middle of a line, and repairArea and salvageArea work the box between. patrolVia(PLACE) adds a stop to a patrol.'
hints:
  - A mower clears a lane three columns wide, so the field is 8 lanes, down columns 1, 4 ... 22.
  - With N mowers, the one of rank R takes lanes R, R + N, R + 2N and so on. Go down one and up the next.
  - Number the corners of the route with a cell that goes up by 1 on arrival. The lane is rank + N * (corner / 2), and the row is 0, 10, 10, 0, 0 ...
seconds: 30
par: { ore: 690, lines: 4, ticks: 160 }
best: { ore: 675, lines: 2, ticks: 119 }
modules:
  wheels: { kind: engine, speed: 5, cost: 10 }
  blades: { kind: gun, damage: 10, range: 1.5, reload: 0.05, cost: 20 }
  cover: { kind: cloak, seenWithin: 1.5, delay: 0.05 }
designs:
  mower:
    glyph: m
    hp: 30
    sight: 30
    modules: [wheels, blades]
  weed:
    description: Seen only from the next cell.
    glyph: ","
    hp: 10
    sight: 0
    floor: true
    modules: [cover]
write:
  - { design: mower }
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
    - { text: Cut every weed, destroy: weed }
cases:
  - units:
      - { unit: mower, player: 1, at: [[1, 0], [4, 0], [8, 0], [12, 1]] }
      - {
          unit: weed,
          player: 2,
          at: [[1, 7], [2, 3], [5, 0], [7, 6], [9, 3], [11, 2], [13, 6], [15, 1], [16, 5], [18, 7], [20, 8], [23, 9]],
        }
    triggers:
      - { time: 12, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[2, 1], [6, 0]] }
      - {
          unit: weed,
          player: 2,
          at:
            [[1, 7], [2, 7], [4, 6], [6, 10], [8, 1], [10, 7], [12, 5], [15, 4], [16, 10], [18, 6], [20, 10], [23, 10]],
        }
    triggers:
      - { time: 17, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[1, 0], [5, 0], [8, 1], [8, 0], [14, 1], [15, 0], [18, 2], [21, 1]] }
      - {
          unit: weed,
          player: 2,
          at: [[0, 4], [2, 5], [4, 0], [7, 7], [8, 7], [11, 4], [12, 2], [14, 4], [17, 4], [18, 3], [21, 7], [23, 4]],
        }
    triggers:
      - { time: 5, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[2, 0], [3, 0], [8, 1]] }
      - {
          unit: weed,
          player: 2,
          at: [[0, 0], [2, 9], [5, 2], [7, 9], [9, 2], [11, 9], [12, 8], [15, 5], [16, 1], [19, 0], [21, 5], [22, 0]],
        }
    triggers:
      - { time: 15, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[2, 1], [6, 2], [5, 0], [10, 0]] }
      - {
          unit: weed,
          player: 2,
          at: [[1, 1], [2, 9], [4, 4], [7, 8], [8, 10], [10, 4], [12, 5], [15, 0], [16, 4], [18, 5], [21, 8], [23, 4]],
        }
    triggers:
      - { time: 12, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[2, 0], [6, 0]] }
      - {
          unit: weed,
          player: 2,
          at: [[1, 7], [2, 3], [4, 8], [7, 1], [9, 10], [10, 7], [13, 9], [14, 9], [17, 2], [19, 8], [21, 6], [22, 4]],
        }
    triggers:
      - { time: 17, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[3, 0], [6, 2], [9, 0], [12, 1], [13, 1]] }
      - {
          unit: weed,
          player: 2,
          at: [[0, 1], [2, 2], [5, 10], [7, 9], [8, 10], [10, 8], [12, 6], [15, 7], [17, 0], [19, 6], [21, 3], [22, 6]],
        }
    triggers:
      - { time: 14, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[3, 1], [4, 2], [6, 2]] }
      - {
          unit: weed,
          player: 2,
          at: [[1, 2], [2, 0], [5, 8], [7, 9], [8, 7], [11, 8], [13, 7], [15, 3], [16, 3], [18, 0], [21, 2], [22, 3]],
        }
    triggers:
      - { time: 15, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[1, 0], [6, 0], [5, 2], [8, 0], [11, 1], [16, 0], [19, 1], [20, 1]] }
      - {
          unit: weed,
          player: 2,
          at: [[1, 8], [3, 2], [5, 6], [7, 4], [9, 10], [10, 1], [13, 8], [14, 4], [17, 2], [18, 6], [21, 3], [22, 6]],
        }
    triggers:
      - { time: 5, fail: "Too slow: the weeds have seeded" }
  - units:
      - { unit: mower, player: 1, at: [[3, 2], [3, 1], [6, 2], [9, 1], [12, 0], [17, 1]] }
      - {
          unit: weed,
          player: 2,
          at: [[1, 1], [2, 3], [5, 4], [7, 7], [8, 0], [10, 7], [12, 2], [15, 1], [16, 7], [19, 8], [21, 8], [23, 5]],
        }
    triggers:
      - { time: 15, fail: "Too slow: the weeds have seeded" }
