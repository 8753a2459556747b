import { Random } from '../../src/sim/Random';
import { folderWith } from '../support/files';
import { figure, report, sim } from './report';

/** Work that the engine was not built round, each at two sizes to show how its time grows. */

const MOD = {
  'modules/rifle.yaml': 'kind: gun\ndamage: 5\nrange: 4\nreload: 1',
  'modules/howitzer.yaml': 'kind: gun\ndamage: 5\nrange: 60\nreload: 3\nshotSpeed: 25\nsplash: 5\nlobbed: true',
  'units/grunt.yaml': 'glyph: g\nhp: 60\nmodules: [wheels, rifle]',
  'units/watcher.yaml': 'extends: grunt\nsight: 50',
  'units/battery.yaml': 'glyph: b\nhp: 400\nsight: 30\nmodules: [wheels, howitzer]',
};

const grid = (side, symbol) => Array.from({ length: side }, () => Array(side).fill(symbol));

function paint(cells, left, top, width, height, symbol) {
  for (const row of cells.slice(Math.max(0, top), top + height)) row.fill(symbol, Math.max(0, left), left + width);
}

function countryside(side, random) {
  const cells = grid(side, '.');
  for (let patch = 0; patch < (side * side) / 260; patch++)
    paint(
      cells,
      random.below(side),
      random.below(side),
      2 + random.below(9),
      2 + random.below(9),
      '##~^^'[random.below(5)],
    );
  return cells;
}

/** Passages three cells wide, with one way between any two places. */
function maze(side, random) {
  const cells = grid(side, '#');
  const trail = [[0, 0]];
  paint(cells, 0, 0, 3, 3, '.');
  while (trail.length > 0) {
    const [x, y] = trail.at(-1);
    const ways = [
      [x + 4, y],
      [x - 4, y],
      [x, y + 4],
      [x, y - 4],
    ].filter(([nextX, nextY]) => cells[nextY]?.[nextX] === '#');
    const next = ways[random.below(ways.length)];
    if (!next) trail.pop();
    else {
      paint(
        cells,
        Math.min(x, next[0]),
        Math.min(y, next[1]),
        3 + Math.abs(x - next[0]),
        3 + Math.abs(y - next[1]),
        '.',
      );
      trail.push(next);
    }
  }
  return cells;
}

/** Distinct open cells of a rectangle. */
function scatter(cells, random, count, [left, top, width, height] = [0, 0, cells.length, cells.length]) {
  const places = new Map();
  while (places.size < count) {
    const [x, y] = [left + random.below(width), top + random.below(height)];
    if (cells[y][x] === '.') places.set(`${x},${y}`, [x, y]);
  }
  return [...places.values()];
}

function errands(cells, random, count) {
  const goals = scatter(cells, random, count);
  return {
    cells,
    units: scatter(cells, random, count).map((at, index) => ({
      unit: 'grunt',
      player: 1,
      at,
      order: { move: goals[index] },
    })),
  };
}

/** Armies in a ring, all marching on the middle. The map grows with them, so that they stand as close. */
function melee(unit, players, count, random) {
  const camp = Math.ceil(Math.sqrt((4 * count) / players));
  const cells = countryside(3 * camp + 16, random);
  const middle = cells.length >> 1;
  paint(cells, middle - 2, middle - 2, 5, 5, '.');
  const corners = [
    [0, 1],
    [2, 1],
    [1, 0],
    [1, 2],
    [0, 0],
    [2, 2],
    [0, 2],
    [2, 0],
  ];
  const units = corners.slice(0, players).map(([column, row], index) => ({
    unit,
    player: index + 1,
    at: scatter(cells, random, count / players, [column * (camp + 8), row * (camp + 8), camp, camp]),
    order: { attackMove: [middle, middle] },
  }));
  return { cells, units };
}

function mines(count, random) {
  const across = Math.ceil(Math.sqrt(count / 25));
  const cells = grid(24 * across, '.');
  const units = Array.from({ length: count / 25 }, (_, index) => {
    const [left, top] = [24 * (index % across), 24 * Math.floor(index / across)];
    paint(cells, left + 2, top + 8, 6, 7, '$');
    return [
      { unit: 'depot', player: 1, at: [left + 14, top + 10] },
      { unit: 'worker', player: 1, at: scatter(cells, random, 25, [left + 8, top + 6, 5, 11]) },
    ];
  });
  return { cells, units: units.flat() };
}

function eightBases(side, random) {
  const cells = countryside(side, random);
  for (let player = 0; player < 9; player++) {
    const [x, y] = [player % 3, Math.floor(player / 3)].map((third) => Math.floor(((third + 0.5) * side) / 3));
    paint(cells, x - 14, y - 14, 28, 28, '.');
    for (const [dx, dy] of [
      [-10, -3],
      [14, 14],
      [-18, 16],
    ])
      paint(cells, x + dx, y + dy, 5, 6, '$');
    if (player !== 4) cells[y][x] = String(player < 4 ? player + 1 : player);
  }
  return { cells, units: [], players: Array(8).fill('normal').join(), ticks: 12_000 };
}

const WORK = [
  ['maze 256, units with own goals', [200, 2000], (count, random) => errands(maze(256, random), random, count)],
  ['maze 1024, units with own goals', [200, 2000], (count, random) => errands(maze(1024, random), random, count)],
  [
    'land 1024, units with own goals',
    [200, 2000],
    (count, random) => errands(countryside(1024, random), random, count),
  ],
  ['eight players, units', [1600, 16_000], (count, random) => melee('grunt', 8, count, random)],
  ['sight 50, units', [400, 4000], (count, random) => melee('watcher', 2, count, random)],
  ['splash 5 at range 60, units', [400, 4000], (count, random) => melee('battery', 2, count, random)],
  ['harvesters', [50, 500, 5000], mines],
  ['eight AIs, map side', [128, 1024], eightBases],
];

export function untuned() {
  for (const [name, sizes, make] of WORK)
    for (const size of sizes) {
      const { cells, units, players, ticks = 600 } = make(size, Random.seeded(size));
      const terrain = cells.map((row) => `  ${row.join('')}`).join('\n');
      const mod = folderWith({ ...MOD, 'maps/work.yaml': `terrain: |\n${terrain}\nunits: ${JSON.stringify(units)}` });
      const start = performance.now();
      const {
        msPerTick,
        ticks: ran,
        memoryMb,
      } = sim('--map', 'work', '--mod', mod, '--ticks', ticks, ...(players ? ['--players', players] : []));
      const load = (performance.now() - start - ran * msPerTick.mean) / 1000;
      report(
        `${name} ${size}`,
        `  mean ${figure(msPerTick.mean)} ms, p99 ${figure(msPerTick.p99)}, max ${figure(msPerTick.max)}; load ${figure(load)} s, ${memoryMb} MB`,
      );
    }
}
