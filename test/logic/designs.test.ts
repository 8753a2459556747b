import { expect, test } from 'vitest';
import { Match } from '../../src/modes/Match';
import { duel } from '../../src/modes/skirmish/duel';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { findSite } from '../../src/modules/logic/knowledge/site';
import { flatten } from '../../src/modules/logic/lines';
import { Game } from '../../src/sim/Game';
import { distanceSquared } from '../../src/sim/map/Area';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { blocksOf, filesOf } from '../support/pages';
import { at, field } from '../support/scene';

const CIRCUITS = { sentry: 'light-tank', wedge: 'rocketeer', volley: 'rocketeer', dodge: 'skimmer' };
const EXAMPLES = ['spotter', 'howitzer', 'shuttle', 'pioneer', 'hive', 'biter', 'lookout', 'foundry'];

const mods = loadMods(skirmish, NO_HOME, [
  folderWith({
    ...filesOf(blocksOf('docs/examples.md', 'yaml')),
    ...Object.fromEntries(
      Object.entries(CIRCUITS).map(([id, base]) => [`units/${id}.yaml`, `extends: ${base}\nadd: [${id}]`]),
    ),
    'units/triage.yaml': 'extends: mender\nmodules: [legs, welder, triage]',
  }),
]);
const rules = mods.library.rules();

function staged(placed, rows = field(60, 21)) {
  const map = { name: '', rows, starts: [], units: placed.map(([unit, player, ...at]) => ({ unit, player, at })) };
  const players = [...new Set(placed.map(([, number]) => number))].map((number) => ({ number }));
  const game = Game.start(rules, { map, players, seed: 1 });
  const all = (id) => game.units.all.filter(({ design }) => design.id === id);
  /** Returns whether it was done in time. */
  const run = (seconds, isDone = () => false) => {
    for (let tick = 0; tick < 20 * seconds && !isDone(); tick++) game.tick();
    return isDone();
  };
  const order = (units, type, rest) =>
    game.events.send({ type, player: units[0].player, units: units.map(({ id }) => id), ...rest });
  return { game, all, run, order };
}

test('each is at most 12 lines of logic', () => {
  for (const id of [...Object.keys(CIRCUITS), 'triage', ...EXAMPLES]) {
    const own = mods.unit(id).definition.parts.filter(({ inline, module }) => inline || module.id === id);
    const { length } = own.flatMap(({ module }) => flatten(module.figures.logic));
    expect([id, length > 0 && length <= 12]).toEqual([id, true]);
  }
});

test('a sentry patrols, fights, goes for repair and returns', () => {
  const { all, run, order } = staged([
    ['sentry', 1, [25, 10]],
    ['depot', 1, [2, 10]],
    ['rocketeer', 2, [55, 10]],
    ['depot', 2, [58, 0]],
  ]);
  const [sentry] = all('sentry');
  expect([run(9, () => sentry.x === 33), run(9, () => sentry.x === 25)]).toEqual([true, true]);
  order(all('rocketeer'), 'attackMove', { at: [25, 10] });
  expect(run(30, () => all('rocketeer').length === 0)).toBe(true);
  sentry.hp = 50;
  expect([run(60, () => sentry.health === 100), sentry.x < 8]).toEqual([true, true]);
  expect([run(20, () => sentry.x === 33), run(9, () => sentry.x <= 25)]).toEqual([true, true]);
});

test('a wedge forms a V behind its leader, and forms it again after losses', () => {
  const { game, all, run, order } = staged([['wedge', 1, [5, 10], [0, 0], [1, 20], [2, 3], [3, 15], [4, 4], [0, 9]]]);
  const shape = () => all('wedge').map(({ x, y }, _, [leader]) => [x - leader.x, y - leader.y]);
  order(all('wedge').slice(0, 1), 'move', { at: [30, 10] });
  run(20);
  expect(shape()).toEqual([
    [0, 0],
    [-1, -1],
    [-1, 1],
    [-2, -2],
    [-2, 2],
    [-3, -3],
    [-3, 3],
  ]);
  for (const index of [3, 0]) game.remove(all('wedge')[index]);
  run(10);
  expect(shape()).toEqual([
    [0, 0],
    [-1, -1],
    [-1, 1],
    [-2, -2],
    [-2, 2],
  ]);
});

test('rocketeers that volley beat those that do not, and waste no shot', () => {
  expect(duel(rules, [mods.unit('volley'), mods.unit('rocketeer')], 6).winner).toBe('volley');
  const { all, run } = staged([
    ['volley', 1, [0, 0], [0, 1], [0, 2], [0, 3]],
    ['worker', 2, [3, 1], [5, 2]],
  ]);
  run(2);
  expect(all('worker')).toEqual([]);
});

test('a unit that dodges outlives one that does not under mortar fire', () => {
  const hpLeft = (id) => {
    const { all, run } = staged([
      [id, 1, [30, 10]],
      ['mortar', 2, [41, 10]],
      ['watchtower', 2, [41, 12]],
    ]);
    run(15);
    return all(id)[0]?.hp ?? 0;
  };
  expect([hpLeft('dodge'), hpLeft('skimmer')]).toEqual([140, 0]);
});

test('a howitzer hits a moving unit that a mortar misses', () => {
  const harmBy = (id) => {
    const { all, run, order } = staged([
      [id, 1, [30, 0]],
      ['spotter', 1, [30, 12]],
      ['light-tank', 2, [20, 10]],
    ]);
    const [tank] = all('light-tank');
    order([tank], 'move', { at: [59, 10] });
    run(12);
    return tank.maxHp - tank.hp;
  };
  // It is in range for two shells, and one does at most 45.
  expect([harmBy('howitzer') > 45, harmBy('mortar')]).toEqual([true, 0]);
});

test('a shuttle takes eight over the water in two trips', () => {
  const troops = Array.from({ length: 8 }, (_, index) => [2 + (index % 4), 8 + 3 * (index >> 2)]);
  const { all, run, order } = staged(
    [
      ['shuttle', 1, [5, 10]],
      ['brawler', 1, ...troops],
    ],
    Array(21).fill(`${'.'.repeat(12)}${'~'.repeat(20)}${'.'.repeat(12)}`),
  );
  order(all('shuttle'), 'press', { key: 'q', at: [38, 10] });
  expect(run(60, () => all('brawler').every(({ x, isOnMap }) => isOnMap && x > 31))).toBe(true);
  expect(run(20, () => String(at(all('shuttle')[0])) === '5,10')).toBe(true);
});

test('pioneers find a field that nobody has seen, and raise a depot and a factory', () => {
  const rows = field(50, 21).map((row, y) =>
    y >= 9 && y <= 11 ? `${row.slice(0, 9)}$$${row.slice(11, 42)}$$${row.slice(44)}` : row,
  );
  const { game, all, run } = staged(
    [
      ['hq', 1, [2, 9]],
      ['pioneer', 1, [6, 9], [6, 10], [6, 11], [6, 12]],
    ],
    rows,
  );
  expect(game.vision.knownTerrain(0, game.map.place(42, 10))).toBeUndefined();
  expect(run(400, () => all('factory')[0]?.isFinished === true)).toBe(true);
  expect(all('depot').map((depot) => distanceSquared(depot, game.map.areaAt(game.map.place(42, 10))) < 16)).toEqual([
    true,
  ]);
});

test('a hive beats the easy AI with no key pressed', () => {
  const match = new Match(rules, { map: mods.map('scrapyard'), seats: ['idle', 'easy'], seed: 1 });
  const { game } = match;
  const [hq] = game.units.ownedBy(1);
  const hive = game.catalogue.find('hive');
  game.spawn(hive, 1, findSite(game, hq, hive, hq));
  game.player(1).ore -= hive.cost;
  while (!game.outcome && game.ticks < 20 * 1200) match.tick();
  expect(game.outcome?.winner).toBe(1);
});

test.each([
  ['gunship', 'flak-truck'],
  ['light-tank', 'rocketeer'],
  ['raider', 'light-tank'],
])('a foundry answers a %s with a %s', (threat, answer) => {
  const { game, all, run } = staged([
    ['foundry', 1, [2, 2]],
    ['lookout', 1, [40, 10]],
    [threat, 2, [52, 10]],
  ]);
  game.player(1).ore = 0;
  run(1);
  game.player(1).ore = 2 * game.catalogue.find(answer).cost;
  run(30);
  expect(new Set(game.units.ownedBy(1).filter(({ design }) => design.isMobile))).toEqual(new Set(all(answer)));
  expect(all(answer).length).toBeGreaterThan(1);
});

test('with triage a medic mends the tank before the nearer worker, and without it the worker', () => {
  const mendedFirst = (id) => {
    const { all, run } = staged([
      [id, 1, [10, 10]],
      ['worker', 1, [10, 14]],
      ['light-tank', 1, [16, 10]],
    ]);
    const patients = [...all('worker'), ...all('light-tank')];
    for (const patient of patients) patient.hp = 10;
    const whole = () => patients.filter(({ health }) => health === 100).map(({ design }) => design.id);
    run(40, () => whole().length > 0);
    const first = whole();
    return [...first, run(40, () => whole().length === 2)];
  };
  expect([mendedFirst('triage'), mendedFirst('mender')]).toEqual([
    ['light-tank', true],
    ['worker', true],
  ]);
});
