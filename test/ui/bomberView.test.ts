import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { LocalRunner } from '../../src/runner/LocalRunner';
import { HighScores } from '../../src/storage/HighScores';
import { Workspace } from '../../src/storage/Workspace';
import { MatchScreen } from '../../src/ui/match/MatchScreen';
import { Input } from '../../src/ui/terminal/Input';
import { bomberField } from '../support/bomberField';
import { Desk } from '../support/Desk';
import { NO_HOME } from '../support/files';

const workspace = new Workspace(skirmish, NO_HOME, []);

function deskAt(drawn, { width = 80, ...options } = {}) {
  const desk = new Desk({ width });
  desk.app.push(
    new MatchScreen(desk.app, workspace, new LocalRunner(bomberField(drawn, options).match, { home: desk.home })),
  );
  return desk;
}

test("the panel names a hero's bonuses, or with no room shows their icons", () => {
  const kit = ['bomb', 'speed', 'detonator'];
  expect(deskAt('1..', { kit, width: 100 }).text).toContain('Bombs 2, Fire 1, Speed, Detonator');
  expect(deskAt('1..', { kit }).text).toContain('B2 F1 >> D!');
});

test('a lost life says what took it', async () => {
  deskAt('1.o').waitFor('Caught by an enemy', 5);
  const desk = deskAt('1..');
  await desk.press('SPACE');
  desk.waitFor('Burnt by the fire', 5);
  expect(desk.text).toContain('Lives 2');
});

test('a hero who has cleared a level stands in the door', async () => {
  const desk = deskAt('1.e');
  expect(desk.text).toContain('╔══╗');
  await desk.press('RIGHT');
  desk.waitFor('Level cleared', 5);
  expect(desk.text).not.toMatch(/[╔╗]|Find the exit/);
});

test('the arrow that was pressed just before a pause ends it', async () => {
  const desk = deskAt('1..');
  await desk.press('RIGHT p RIGHT');
  expect(desk.screen.runner.isPaused).toBe(false);
});

test('a hero who dies with the last enemy has not cleared the level', async () => {
  const desk = deskAt('1#e #.#', { kit: [] });
  await desk.press('SPACE');
  desk.waitFor('Burnt by the fire', 5);
  expect(desk.text).not.toMatch(/Cleared|exit/);
});

test('the stop key does not take a hero back into the reach of their bomb', async () => {
  const desk = deskAt('1....');
  const run = (ticks) => Array.from({ length: ticks }, () => desk.screen.advance());
  await desk.press('SPACE RIGHT');
  run(7);
  await desk.press('s');
  run(60);
  expect(desk.screen.runner.view().ableTo('hero', 1)).toMatchObject([{ x: 2 }]);
});

test('a surrender is not blamed on an enemy', () => {
  const desk = deskAt('1..');
  const { view } = desk.screen;
  desk.screen.surrender(1);
  expect(view.fate).toBe('Gave up');
});

test.each([80, 81, 83, 84, 120])('the banner has all of GAME OVER at %i columns', (width) => {
  const desk = deskAt('1..', { width });
  desk.screen.surrender(1);
  const rows = desk.text.split('\n').filter((row) => row.includes('█'));
  const columns = Array.from({ length: width }, (_, x) => (rows.some((row) => row[x] === '█') ? '#' : ' ')).join('');
  expect(columns).toMatch(/^ +(#+ +){8}$/);
});

describe('with key releases', () => {
  /** Bytes as kitty sends them, and numbers of ticks. */
  function walked(drawn, script, options) {
    const desk = deskAt(drawn, options);
    const { screen } = desk;
    const input = new Input(desk.app);
    input.releases.want(true);
    for (const step of ['?0u', '?31u', ...script])
      if (typeof step === 'number') for (let tick = 0; tick < step; tick++) screen.advance();
      else input.feed(Buffer.from(`\x1b[${step}`));
    const view = screen.runner.view();
    return view.players
      .flatMap(({ number }) => view.ableTo('hero', number))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  }

  test.each([
    ['a held arrow walks until it is let go', '1.......', ['C', 8, '1;1:2C', 6, '1;1:3C', 40], '3,0'],
    ['quick taps are a step each', '1.......', ['C', '1;1:3C', 1, 'C', '1;1:3C', 40], '2,0'],
    ['the older of two keys takes over', '.1......', ['C', 16, 'D', 5, '1;1:3D', 60], '7,0'],
    ['letting go of the older ends its way', '1..... ####.#', ['C', 2, 'B', 1, '1;1:3C', 60], '1,0'],
    ['losing the focus lets go of all', '1.......', ['C', 8, 'O', 40], '2,0'],
  ])('%s', (_, drawn, script, expected) => {
    expect(walked(drawn, script)).toBe(expected);
  });

  test('a key that is held against a wall walks on when the wall has fallen', () => {
    expect(walked('1+..', ['C', '32;;32u', '32;1:3u', 90], { kit: ['firepass'] })).toBe('3,0');
  });

  test('two players hold keys of their own', () => {
    expect(walked('1...... 2......', ['100;;100u', 'C', 8, '100;1:3u', 60], { heroes: 2 })).toBe('2,0 6,1');
  });
});

describe('scores', () => {
  const OLD_TABLE = { format: 1, scores: [{ name: 'Ann', score: 7300, level: 4, date: '2026-12-01', game: 77 }] };

  async function tablesAfter(keys, files = {}) {
    const desk = new Desk({ files: { 'bomber-scores.json': JSON.stringify(OLD_TABLE), ...files } });
    await desk.open('Bomber');
    await desk.open('Play');
    desk.waitFor('Enemies');
    await keys(desk);
    desk.screen.advance();
    desk.screen.runner.match.game.state.score = 500;
    desk.screen.surrender(1);
    const tables = ['scores', 'practice'].map((name) => new HighScores(join(desk.home, `bomber-${name}.json`)).read());
    return { desk, scores: tables.map((table) => table.map(({ score }) => score)) };
  }

  test('a game that was paused or sped up joins the earlier high scores', async () => {
    const { desk, scores } = await tablesAfter((desk) => desk.press('p p CTRL_F'));
    expect(scores).toEqual([[7300, 500], []]);
    expect(desk.text).toMatch(/High scores.*1 +Ann +7,300 +level 4 +2026-12-01.*2 .* 500/s);
  });

  const rewind = async (desk) => {
    await desk.press('ESCAPE');
    await desk.open('Rewind');
    await desk.press('T ENTER p');
  };

  test.each([
    ['loaded', (desk) => desk.press('CTRL_S CTRL_O p')],
    ['loaded', rewind],
    ['slowed down', (desk) => desk.press('CTRL_D')],
    ['slowed down', (desk) => desk.press('o p')],
    [
      'modded',
      () => {},
      { 'units/bomber/balloon.yaml': 'extends: balloon\nmodules: [{ use: prowler, points: 9000 }]' },
    ],
  ])('a game that was %s is practice', async (reason, keys, files) => {
    const { desk, scores } = await tablesAfter(keys, files);
    expect(scores).toEqual([[7300], [500]]);
    expect(desk.text).toContain(`Practice scores, as this game was ${reason}`);
    await desk.open('Back');
    await desk.open('Bomber');
    expect(desk.text).toMatch(/High scores.*7,300.*Practice scores.* 500 .*Name a server/s);
  });
});
