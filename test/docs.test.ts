import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { MODES } from '../src/modes/modes';
import { duel } from '../src/modes/skirmish/duel';
import { skirmish } from '../src/modes/skirmish/skirmish';
import { Game } from '../src/sim/Game';
import { distanceSquared } from '../src/sim/map/Area';
import { Settings } from '../src/storage/Settings';
import { loadMods } from '../src/storage/Workspace';
import { BIN, cogfront, folderWith, HAS_PYTHON, NO_HOME, ROOT } from './support/files';
import { blocksOf, filesOf, PAGES, textOf } from './support/pages';
import { field } from './support/scene';

const modOf = (blocks, mode = skirmish) => loadMods(mode, NO_HOME, [folderWith(filesOf(blocks))]);

test.each(PAGES.filter((page) => blocksOf(page, 'yaml').length > 0))(
  'every YAML example in %s loads without a warning',
  (page) => {
    const blocks = blocksOf(page, 'yaml').filter((text) => !text.startsWith('# settings'));
    const mode = MODES.find(({ name }) => page === `docs/${name}.md`);
    for (const block of blocks) {
      const mods = modOf([...blocks, block], mode);
      expect(mods.files.some(({ isRequired }) => isRequired)).toBe(true);
      expect(mods.files.filter(({ isRequired }) => isRequired).flatMap((file) => mods.problemsOf(file))).toEqual([]);
    }
  },
);

test.each(PAGES)('every link in %s leads to a file, and to a heading in it', (page) => {
  for (const [link, file, heading] of textOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
    const target = file === '' ? page : join(dirname(page), file);
    expect(existsSync(join(ROOT, target)), link).toBe(true);
    const anchors = [...textOf(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
    if (heading) expect(anchors, link).toContain(heading);
  }
});

test('the example settings load, and the example commands run', () => {
  const home = folderWith(filesOf(blocksOf('docs/playing.md', 'yaml')));
  const { problems, keys } = new Settings(home);
  expect([problems, keys.actionOf('F2')]).toEqual([[], 'pause']);
  for (const command of blocksOf('docs/playing.md', 'sh').join('').trim().split('\n'))
    expect(cogfront(command.split(' ').slice(1), { cwd: home, env: { COGFRONT_HOME: home } }), command).toMatchObject({
      status: 0,
      stderr: '',
    });
});

test('the example program runs', () => {
  const [program] = blocksOf('docs/authoring.md', 'js');
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    timeout: 60_000,
    cwd: ROOT,
    encoding: 'utf8',
  });
  // 90 hp cost 22.5, a sight of 8 another 8, the wheels 9 and the dart 20.
  expect(output).toMatch(/^hornet costs 60; player 1 won; [0-9a-f]{8}\n$/);
});

test('the names that the page lists for programs mean what it says', () => {
  const program = `
    import { loadContent, Match } from 'cogfront';
    const { library, mapFromYaml } = loadContent();
    const map = mapFromYaml('{ terrain: "......", units: [{ unit: worker, player: 1, at: [4, 0] }] }');
    const match = new Match(library.rules(), { map, seats: ['idle'], seed: 1 });
    const { game } = match;
    match.tick();
    const units = game.units.ownedBy(1).map(({ id, design, x, y, hp, alive, isOnMap }) => [id, design.id, x, y, hp, alive, isOnMap]);
    console.log(JSON.stringify([game.ticks, units, game.player(1).ore, game.player(1).tally]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT, timeout: 60_000 });
  expect(JSON.parse(output)).toEqual([
    1,
    [[1, 'worker', 4, 0, 50, true, true]],
    expect.any(Number),
    { gathered: 0, built: expect.any(Number), lost: 0, destroyed: 0 },
  ]);
});

test.runIf(HAS_PYTHON)('the commands and the program on the page about bots run', () => {
  const shell = (script) =>
    execFileSync('sh', ['-c', `cogfront() { "${process.execPath}" "${BIN}" "$@"; }; set -e; ${script}`], {
      cwd: ROOT,
      timeout: 60_000,
    });
  expect(shell(blocksOf('docs/bots.md', 'sh').join('')).toString()).toMatch(/player 1 wins[\s\S]*bot\.py .* 100\n/);
  const [program] = blocksOf('docs/bots.md', 'ts');
  const { code } = transformSync(program, { loader: 'ts' });
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: ROOT, timeout: 60_000 }).toString(),
  ).toMatch(/^1\d units after/);
});

test("the guide's commands run, and its unit loses until it kites, and then until it dodges", () => {
  const env = { COGFRONT_HOME: folderWith() };
  for (const command of new Set(blocksOf('docs/guide.md', 'sh').join('').trim().split('\n')))
    expect(cogfront(command.split(' ').slice(1), { env }), command).toMatchObject({ status: 0, stderr: '' });

  const [plain, kiting, dodging] = blocksOf('docs/guide.md', 'yaml').map((block) => {
    const mods = modOf([block]);
    const stinger = mods.unit('stinger');
    expect([stinger.cost, stinger.speed, stinger.gunReach]).toEqual([76, 4500, 25]);
    return (enemy) => duel(mods.library.rules(), [stinger, mods.unit(enemy)], 10);
  });
  expect([plain('scorcher').sides[1].wins, kiting('scorcher').winner]).toEqual([10, 'stinger']);
  expect(kiting('mortar').sides[1].wins).toBeGreaterThanOrEqual(8);
  expect(dodging('mortar').sides[0].wins).toBeGreaterThanOrEqual(8);
  expect(dodging('scorcher').winner).toBe('stinger');
});

describe('the first five examples do what their page says', () => {
  const rules = modOf(blocksOf('docs/examples.md', 'yaml')).library.rules();

  function staged(...placed) {
    const map = {
      name: '',
      rows: field(60, 21),
      starts: [],
      units: placed.map(([unit, player, ...at]) => ({ unit, player, at })),
    };
    const game = Game.start(rules, { map, players: [{ number: 1 }, { number: 2 }], seed: 1 });
    const all = (id) => game.units.all.filter(({ design }) => design.id === id);
    const run = (seconds) => {
      for (let tick = 0; tick < 20 * seconds; tick++) game.tick();
    };
    const order = (id, type, rest) =>
      game.events.send({ type, player: all(id)[0].player, units: all(id).map((unit) => unit.id), ...rest });
    return { game, all, run, order };
  }

  test('the medic crosses the map to a hurt trooper', () => {
    const { all, run } = staged(['medic', 1, [0, 0]], ['trooper', 1, [50, 20]]);
    all('trooper')[0].hp = 10;
    run(25);
    expect(all('trooper')[0].hp).toBe(100);
  });

  test('the minefield kills a scorcher that drives in, and rests when told to', () => {
    const { game, all, run, order } = staged(['minefield', 1, [10, 10]], ['scorcher', 2, [40, 11]]);
    game.player(1).ore = 1000;
    run(30);
    order('minefield', 'press', { key: 'l', at: [0, 0] });
    run(1);
    const laid = all('mine').length;
    run(10);
    expect([laid > 10, all('mine').length]).toEqual([true, laid]);
    order('scorcher', 'move', { at: [0, 11] });
    run(20);
    expect(all('scorcher')).toEqual([]);
  });

  test('the carrier makes its drones, and they kill what comes near', () => {
    const { game, all, run, order } = staged(['carrier', 1, [10, 10]], ['worker', 2, [50, 10]]);
    game.player(1).ore = 2000;
    run(90);
    expect(all('drone').length).toBeGreaterThanOrEqual(6);
    expect(all('drone').length).toBeLessThanOrEqual(7);
    order('worker', 'move', { at: [15, 10] });
    run(20);
    expect(all('worker')).toEqual([]);
  });

  test('the wolves follow their leader, and kill what only it can see', () => {
    const { all, run, order } = staged(
      ['alpha', 1, [5, 10]],
      ['wolf', 1, [0, 0], [0, 20], [1, 1]],
      ['worker', 2, [50, 10]],
      ['depot', 2, [58, 0]],
    );
    order('alpha', 'move', { at: [30, 10] });
    run(12);
    expect(all('wolf').every((wolf) => distanceSquared(wolf, all('alpha')[0]) <= 16)).toBe(true);
    order('worker', 'hold');
    order('alpha', 'move', { at: [41, 10] });
    run(12);
    expect(all('worker')).toEqual([]);
  });

  test('the factory makes two tanks to a rocketeer, keeps ore in hand, and sends them where its key says', () => {
    const { game, all, run, order } = staged(['autofactory', 1, [2, 2]]);
    game.player(1).ore = 1100;
    order('autofactory', 'press', { key: 'q', at: [30, 15] });
    run(90);
    expect([all('light-tank').length, all('rocketeer').length]).toEqual([4, 2]);
    expect(game.player(1).ore).toBeGreaterThanOrEqual(200);
    expect(all('light-tank').every(({ x }) => x > 26)).toBe(true);
  });
});
