import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { UnitDocument } from '../../src/content/designs/UnitDocument';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { startMatch } from '../../src/runner/LocalRunner';
import { loadMods, Workspace } from '../../src/storage/Workspace';
import { contextOf } from '../../src/ui/match/MatchScreen';
import { textOfDesign } from '../../src/ui/workshop/textOfDesign';
import { designerFor } from '../../src/ui/workshop/workshop';
import { Desk } from '../support/Desk';
import { folderWith, NO_HOME } from '../support/files';
import { shipped } from '../support/shipped';

const BEE = 'name: Bee\nglyph: b\nhp: 400\nmodules:\n  - treads\n  - machine-gun\n';
const typed = (text) => [...text].map((key) => (key === ' ' ? 'SPACE' : key)).join(' ');
const labels = (desk) => desk.screen.menu.items.map(({ label }) => label);

async function designing(files = {}) {
  const desk = new Desk({ files: { 'units/bee.yaml': BEE, ...files } });
  await desk.open('Workshop');
  await desk.press('b e e ENTER');
  return desk;
}

function fightAll(desk) {
  while (desk.screen.intervalMs) desk.screen.advance();
}

test('the bench meets the stock fighters and the enemies seen, and shows what an edit has changed', async () => {
  const desk = new Desk();
  const workspace = new Workspace(skirmish, desk.home, []);
  const rules = workspace.mods.library.rules();
  const few = ['gunship', 'raider', 'worker'].map((id) => workspace.mods.unit(id));
  workspace.mods.library.rules = () => ({
    ...rules,
    catalogue: new rules.catalogue.constructor(skirmish, rules.catalogue.modules, few),
  });
  const designOf = (id, text) => new UnitDocument(id, text, workspace.mods.library).design;
  const seen = [designOf('wasp', BEE.replace('Bee', 'Raider')), few[1]];
  desk.app.push(designerFor(contextOf(desk.app, workspace), designOf('bee', BEE), { seen }));
  await desk.press('g');
  fightAll(desk);
  expect(labels(desk)).toEqual(['Raider (wasp) (seen)', 'Raider (raider) (seen)', 'Gunship']);
  expect(desk.text).toMatch(/Gunship +0-6 -100% {6}/);
  await desk.press(`ESCAPE a ${typed('flak gun')} ENTER g`);
  fightAll(desk);
  expect(desk.text).toMatch(/Gunship +6-0 +\+\d+% +▲1\d\d/);
  expect(desk.text).toMatch(/beats \d of 3 \(\d before the edit\)/);
});

test('a bout that is watched ends as the duel says, and can be rewound', async () => {
  const desk = await designing();
  await desk.press(`v ${typed('light tank')} ENTER`);
  fightAll(desk);
  const [verdict, left] = /Tank wins with (\d+) left, after \S+/.exec(desk.text.split('Bout 4')[1]);
  await desk.press('DOWN*3 ENTER');
  const { runner } = desk.screen;
  const atStart = runner.view().countOf(1);
  while (!runner.isPaused) desk.screen.advance();
  expect([desk.text.includes(verdict), runner.view().countOf(2), runner.timeline.hasOtherRules]).toEqual([
    true,
    Number(left),
    false,
  ]);
  await desk.press('{*5');
  expect([runner.timeline.ticks, runner.view().countOf(1)]).toEqual([0, atStart]);
  await desk.press('ESCAPE');
  expect(desk.text).toContain('Duel · Bee v Tank');
});

test('a search is stopped, and its answer opens in the designer as unsaved work', async () => {
  const desk = await designing();
  await desk.press('f');
  expect(desk.text).toContain('Searching');
  await desk.press('ENTER');
  desk.screen.advance();
  while (desk.screen.intervalMs) await sleep(20);
  expect(desk.text).toMatch(/Stopped.*Against Bee: \d+ to \d+/s);
  await desk.press('ENTER');
  expect(desk.text).toMatch(/Designer · Anti-Bee.*Ready to build/s);
  await desk.press('ESCAPE');
  expect(desk.text).toContain('This design is not saved');
});

test('behaviours are added and tuned with no typing', async () => {
  const desk = await designing({ 'units/bee.yaml': `${BEE}  - fire-trail\n` });
  const { screen } = desk;
  await desk.press('b ENTER b');
  await desk.open('Kite');
  await desk.press('ENTER RIGHT*2 ESCAPE');
  expect(screen.text).toBe(`${BEE}  - fire-trail\n  - emit = distance(enemy) <= 3\n  - { use: kite, within: 6 }\n`);
});

test('lists are searched by words in any order, case and accent, and modules by group and tier', async () => {
  const desk = await designing({ 'modules/x.yaml': 'extends: cannon\nname: Él Toro\ntier: 7\ndescription: Gores.\n' });
  await desk.press('a');
  for (const words of ['toro el', 'GORE', 'tier 7', 'el-toro']) {
    await desk.press(`CTRL_U ${typed(words)}`);
    expect(labels(desk)).toEqual(['Él Toro']);
  }
  await desk.press(`CTRL_U ${typed('gun tier 2')}`);
  expect([desk.screen.menu.current.group, labels(desk).includes('Rotor')]).toEqual(['Weapons', true]);
  await desk.press('CTRL_U RIGHT');
  expect(['Wheels', 'Cannon'].map((name) => labels(desk).includes(name))).toEqual([true, false]);
  await desk.press(`ESCAPE v ${typed('undefined')}`);
  expect(labels(desk)).toEqual([]);
});

test('a new design takes the first letter of its first name as its glyph', async () => {
  const desk = new Desk();
  await desk.open('Workshop');
  await desk.press(`ENTER ENTER ${typed('Torch')} ENTER ENTER ${typed('Ash')} ENTER`);
  expect(desk.screen.text).toContain('name: Ash\nglyph: T\n');
});

test('a copy has no description, and its sandbox has two sides', async () => {
  const desk = new Desk();
  await desk.open('Workshop');
  await desk.press(`${typed('raider')} ENTER`);
  expect(desk.screen.text).not.toContain('description');
  await desk.press('t');
  expect(desk.screen.runner.view().players).toHaveLength(2);
});

test('any design is written out as a file with the same figures, a circuit of its own too', () => {
  const theirs = loadMods(skirmish, NO_HOME, [
    folderWith({
      'modules/shy.yaml':
        'kind: circuit\nports: { near: 3 }\nlogic:\n  - while distance(enemy) < near:\n      - goal = home\n',
      'units/mouse.yaml': 'glyph: "8"\nhp: 9\nmodules: [legs, { use: shy, near: 5 }]\n',
    }),
  ]);
  const { modules } = shipped.library.rules().catalogue;
  for (const design of theirs.library.units.allWorking()) {
    const copy = new UnitDocument('copy', textOfDesign(design, modules), shipped.library);
    const figures = ({ cost, speed, definition }) => [cost, speed, definition.shape];
    expect([design.id, copy.problems, figures(copy.design)]).toEqual([design.id, [], figures(design)]);
  }
  expect(textOfDesign(theirs.unit('mouse'), modules)).toContain('- near = 5\n');
});

describe('set-up', () => {
  const values = (desk) => desk.screen.menu.items.flatMap(({ value }) => value?.() ?? []);

  test('leaves the player seated when another seat is cycled past them', async () => {
    const desk = new Desk();
    await desk.press('ENTER DOWN*2 LEFT');
    expect(values(desk).slice(1, 3)).toEqual([expect.not.stringMatching('You'), 'You']);
    await desk.press('LEFT');
    expect(values(desk).slice(1, 3)).toEqual(['You', 'Closed']);
  });

  test('remembers its choices in the next run, and finds a map by typing', async () => {
    const desk = new Desk();
    await desk.press(`ENTER DOWN*2 RIGHT*2 ${typed('four riv')} ENTER`);
    const chosen = values(desk);
    expect(chosen.slice(0, 3)).toEqual([shipped.map('four-rivers').name, 'You', expect.stringMatching(/hard/i)]);
    await desk.press('ESCAPE');
    const next = new Desk({ home: desk.home });
    await next.press('ENTER');
    expect(values(next)).toEqual(chosen);
  });
});

test('a module that is not earned is marked, and no search uses it', async () => {
  const desk = new Desk();
  const context = contextOf(desk.app, new Workspace(skirmish, desk.home, []));
  desk.app.push(designerFor(context, shipped.unit('light-tank'), { allows: ({ id }) => id !== 'cannon' }));
  expect(desk.text).toContain('Not earned yet: Cannon');
  await desk.press(`a ${typed('cannon')}`);
  expect(desk.text).toMatch(/Cannon +not earned/);
  await desk.press('ESCAPE f');
  const ids = desk.screen.search.space.modules.map(({ id }) => id);
  expect([ids.includes('cannon'), ids.includes('treads')]).toEqual([false, true]);
});

test('from the main menu, it knows the enemies that were seen in the latest match, and no others', async () => {
  const units = [
    { unit: 'hq', player: 1, at: [2, 2] },
    { unit: 'scorcher', player: 2, at: [8, 3] },
    { unit: 'mortar', player: 2, at: [58, 3] },
  ];
  const desk = await designing({
    'maps/met.yaml': JSON.stringify({ terrain: Array(8).fill('.'.repeat(60)).join('\n'), units }),
  });
  const { mods } = new Workspace(skirmish, desk.home, []);
  const runner = startMatch(desk.home, [
    mods.library.rules(),
    { map: mods.map('met'), seats: ['human', 'idle'], seed: 1 },
  ]);
  runner.advance();
  runner.putAway();
  await desk.press('v');
  expect(labels(desk).filter((label) => label.includes('seen'))).toEqual(['Scorcher (seen)']);
});

test('the first opponent on offer can move, and none is a mine', async () => {
  const desk = new Desk();
  await desk.open('Workshop');
  await desk.press('r a i d e r ENTER v');
  const labels = desk.screen.menu.items.map(({ label }) => label);
  expect(labels).not.toContain('Mine');
  expect(labels.indexOf('Turret')).toBeGreaterThan(labels.indexOf('Juggernaut'));
});
