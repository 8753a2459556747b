import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../src/content/packs/codes';
import { Random } from '../../src/sim/Random';
import { Input } from '../../src/ui/terminal/Input';
import { Desk } from '../support/Desk';
import { ROOT } from '../support/files';
import { SEEDS } from '../support/seeds';
import { pick } from '../support/spoil';
import { ALL_KEYS, monkey, stayOffline } from './monkey';

stayOffline();

const BEE =
  'name: Bee\nglyph: b\nhp: 40\nmodules:\n  - wheels\n  - machine-gun\n  - state a: [goal = nearest(enemies)]\n';
const FILES = {
  'units/bee.yaml': BEE,
  'maps/act1-cold-start.yaml': `chart: { act: I. Scrap }
briefing: Kill it.
terrain: "...................."
units: [{ unit: light-tank, player: 1, at: [0, 0] }, { unit: worker, player: 2, at: [3, 0] }]
objectives: [{ text: Kill it, destroy: all }]`,
};
const KEYS = [...ALL_KEYS, ...'ENTER ENTER DOWN DOWN DOWN UP LEFT RIGHT'.split(' ')];

const pressing = (keys) => (desk) => desk.press(keys);
const until = (text) => (desk) => desk.waitFor(text);
const surrender = (desk) => desk.screen.surrender(1);
const ticks = (count) => (desk) => Array.from({ length: count }, () => desk.screen.advance());
const isShowing = (text) => async (desk) => {
  for (; !desk.text.includes(text); await sleep(10)) if (desk.screen.intervalMs !== undefined) desk.screen.advance();
};
const DESIGNER = [
  'Workshop',
  (desk) => desk.screen.menu.activate(desk.screen.menu.items.findIndex(({ label }) => label.startsWith('Bee'))),
];
const SKIRMISH = ['Skirmish', pressing('ENTER')];
const MISSION = ['Campaign', pressing('ENTER ENTER')];
const SANDBOX = [...DESIGNER, pressing('t')];

/** Screens that random keys seldom find from the main menu: a name, the class, and the labels to open or functions that lead there. */
const SCREENS = [
  ['the chart', 'ChartScreen', ['Campaign']],
  ['a briefing', 'Briefing', ['Campaign', pressing('ENTER')]],
  ['a mission', 'MatchScreen', MISSION],
  ['a debriefing', 'Debriefing', [...MISSION, until('Victory')]],
  ['the results by design', 'DesignResults', [...MISSION, until('Victory'), 'By design']],
  ['a result', 'ResultScreen', [...SKIRMISH, surrender]],
  ['a zoomed match', 'MatchScreen', [...SKIRMISH, pressing('Z')]],
  ['the log', 'MatchScreen', [...SKIRMISH, pressing(';')]],
  ['a rewind', 'MatchScreen', [...SKIRMISH, ticks(100), pressing('ESCAPE'), 'Rewind']],
  ['the inspector', 'MatchScreen', [...SANDBOX, pressing('e')]],
  ['the behaviours', 'Picker', [...DESIGNER, pressing('b')]],
  ['a duel', 'DuelScreen', [...DESIGNER, pressing('v ENTER')]],
  ['a bout', 'MatchScreen', [...DESIGNER, pressing('v ENTER'), isShowing('after'), pressing('ENTER')]],
  ['the test bench', 'TestBench', [...DESIGNER, pressing('g')]],
  ['a search', 'SearchScreen', [...DESIGNER, pressing('f')]],
  ['a code', 'Object', [...DESIGNER, pressing('p')]],
  [
    'an import',
    'ImportScreen',
    ['Workshop', (desk) => desk.app.onPaste(codeOf([{ sort: 'units', id: 'wasp', text: BEE }]))],
  ],
  ['the packs', 'Picker', ['Packs']],
  ['a pack', 'PackEditor', ['Packs', 'New pack']],
  ['the hill', 'HillScreen', ['Packs', 'Your hill', isShowing('fetch it')]],
  ['the puzzles', 'Picker', ['Puzzles']],
  ['joining', 'Question', ['Play with people', 'Join']],
  ["Bomber's scores", 'BannerScreen', ['Bomber', 'Play', surrender]],
];
/** Those that screens.test.ts starts on, or that are one key from there. */
const OUTER =
  'MainMenu SetupScreen HelpScreen SettingsScreen DesignerScreen MapEditor PuzzleScreen Manual Dialog EditorScreen';

test('every class of screen is given random keys', () => {
  const classes = readdirSync(join(ROOT, 'src/ui'), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [
      ...readFileSync(join(ROOT, 'src/ui', path), 'utf8').matchAll(/class (\w+) (?:implements|extends) \w*Screen\b/g),
    ])
    .map(([, name]) => name);
  const reached = [...SCREENS.map(([, name]) => name), ...OUTER.split(' ')];
  expect(classes.length).toBeGreaterThan(20);
  expect(classes.filter((name) => !reached.includes(name))).toEqual([]);
});

describe.each(SEEDS)('random keys, clicks and sizes, of seed %i, never break', (seed) => {
  test.each(SCREENS)('%s', async (_, name, steps) => {
    const desk = new Desk({ files: FILES });
    const [menu] = desk.app.screens;
    let [target, stepsAway] = [undefined, 0];
    const enter = async () => {
      desk.app.closeAbove(menu);
      rmSync(join(desk.home, 'progress.json'), { force: true });
      writeFileSync(join(desk.home, 'units/bee.yaml'), BEE);
      for (const step of steps) await (typeof step === 'string' ? desk.open(step) : step(desk));
      target = desk.screen;
      expect(target.constructor.name).toBe(name);
    };
    // It may wander for a while, and is then led back.
    const leadBack = async () => {
      stepsAway = desk.screen === target ? 0 : stepsAway + 1;
      if (stepsAway < 15 || desk.app.typedAhead) return;
      if (desk.app.screens.includes(target)) desk.app.closeAbove(target);
      else await enter();
    };
    await monkey(desk, seed, 150, enter, leadBack, KEYS);
  });

  test('Bomber, with keys that are held and let go in any order', async () => {
    const random = Random.seeded(seed);
    const desk = new Desk();
    await desk.open('Bomber');
    await desk.open('Two players');
    const { screen } = desk;
    const input = new Input(desk.app);
    const feed = (sequence) => input.feed(Buffer.from(`\x1b[${sequence}`));
    input.releases.want(true);
    for (const answer of ['?0u', '?31u']) feed(answer);
    const keys = [...[...'ABCD'].map((ending) => [1, ending]), ...[...'wasd'].map((key) => [key.charCodeAt(0), 'u'])];
    for (let step = 0; step < 600; step++) {
      const [code, ending] = pick(random, keys);
      feed(`${code};${pick(random, [1, 1, 2, 65])}:${1 + random.below(3)}${ending}`);
      if (random.below(3) === 0) screen.advance();
    }
    for (const [code, ending] of keys) feed(`${code};1:3${ending}`);
    ticks(20)(desk);
    const view = screen.runner.view();
    const poses = [1, 2].flatMap((player) => view.ableTo('hero', player)).map((hero) => view.poseOf(hero));
    expect(poses.length).toBeGreaterThan(0);
    expect(poses.filter(({ x, y, isMoving }) => isMoving || x % 1 !== 0 || y % 1 !== 0)).toEqual([]);
    screen.close();
  });
});
