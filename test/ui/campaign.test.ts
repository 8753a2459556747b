import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clausesOf } from '../../src/content/maps/MapDefinition';
import { isAllowed } from '../../src/modes/skirmish/missions/parts';
import { Campaign, chartedIds, withResult } from '../../src/storage/Campaign';
import { NO_PROGRESS, Progress } from '../../src/storage/Progress';
import { Briefing } from '../../src/ui/campaign/Briefing';
import { layOutChart } from '../../src/ui/campaign/chartLayout';
import { wrap } from '../../src/ui/drawing/text';
import { Desk } from '../support/Desk';
import { shipped } from '../support/shipped';

const FIELD = `terrain: "...................."
units: [{ unit: light-tank, player: 1, at: [0, 0] }, { unit: pest, player: 2, at: [4, 0] }]
designs: { pest: { glyph: p, hp: 5, modules: [legs, saw] } }
`;
const WIN = `${FIELD}objectives: [{ text: Kill it, destroy: pest }]\n`;

/** The first mission is replaced by a short one. */
async function atChart(
  first,
  desk = new Desk({ files: { 'maps/act1-cold-start.yaml': `name: First\nchart: { act: I. Scrap }\n${first}` } }),
) {
  await desk.open('Campaign');
  return desk;
}

const progressOf = (desk) => new Progress(desk.home).read();

test('a win is kept with its medals and modules, and opens the next missions', async () => {
  const desk = await atChart(`${WIN}par: 30
parts: [legs]
rewards: [treads]
bonuses: [{ text: Lose none, unless: { lose: all }, rewards: [radar] }, { text: Dig, gather: 900, rewards: [cloak] }]`);
  await desk.press('RIGHT ENTER');
  expect(desk.text).toContain('First win First.');
  await desk.press('LEFT ENTER RIGHT ENTER');
  expect(desk.text).toMatch(/New: Legs.*Difficulty: hard/s);
  await desk.press('LEFT ENTER');
  desk.waitFor('Victory');
  expect(desk.text).toMatch(/★ Win +hard.*☆ Win every bonus.*Treads.*Radar/s);
  expect(progressOf(desk)).toMatchObject({
    campaign: { difficulty: 'hard', parts: ['treads', 'radar'] },
    missions: [{ id: 'act1-cold-start', medals: { victory: 3, speed: 3, bonuses: 0 } }],
  });

  await desk.press('ENTER');
  expect(desk.text).toMatch(/1 of \d+ won · 2 medals · hard.*▸ Hard Shell.*· Night Shift/s);
  await desk.press('ENTER ENTER');
  expect(desk.screen.runner.setup.map).toMatchObject({ difficulty: 'hard', parts: ['legs', 'treads', 'radar'] });
  await desk.press('d c u t t e r');
  expect(desk.text).toContain('not earned');
});

test('a defeat says what beat you, and keeps only what was salvaged', async () => {
  const desk = await atChart(`${FIELD.replace('[4, 0]', '[1, 0]')}parts: [legs]
salvage: [saw]
rewards: [treads]
hint: Bring more tanks.
hunt: true
objectives: [{ text: Live, survive: 900 }]
triggers: [{ time: 2, wave: { of: { gunship: 5 }, from: [8, 0] } }]`);
  await desk.press('ENTER ENTER');
  desk.waitFor('Defeat');
  expect(desk.text).toMatch(/Bring more tanks.*What beat you.*Gunship +killed 1/s);
  expect(progressOf(desk)).toMatchObject({ campaign: { parts: ['saw'] }, missions: [] });
  await desk.open('Workshop');
  expect(desk.text).toContain('New design');
  await desk.press('ESCAPE');
  await desk.open('Try again');
  expect(desk.screen.runner.setup.map.parts).toEqual(['saw', 'legs']);
});

test('progress that is damaged is named, and never written over', async () => {
  const desk = await atChart(WIN);
  await desk.press('ENTER ENTER');
  const path = join(desk.home, 'progress.json');
  writeFileSync(path, '{ oops');
  desk.waitFor('Your progress was not kept');
  await desk.press('ENTER');
  expect([desk.text.includes('That cannot be opened'), readFileSync(path, 'utf8')]).toEqual([true, '{ oops']);
});

const map = { id: 'm', chart: { act: 'I' }, par: 10, rewards: ['saw'] };
const won = (seconds) => ({ isWon: true, ticks: 20 * seconds, bonuses: [], salvaged: [] });

test('the best of each medal is kept, and a mission that the campaign did not start counts for nothing', () => {
  const slow = withResult(NO_PROGRESS, { ...map, difficulty: 'hard' }, won(11));
  const both = withResult(slow, { ...map, difficulty: 'easy' }, won(10));
  expect(both.missions).toEqual([{ id: 'm', ticks: 200, medals: { victory: 3, speed: 1, bonuses: 0 } }]);
  expect(withResult(NO_PROGRESS, map, won(1))).toBe(NO_PROGRESS);
});

test('a mission is told of the design that all wins together spent most on', () => {
  const missions = [
    { id: 'a', favourite: { id: 'dart', ore: 500 } },
    { id: 'b', favourite: { id: 'brick', ore: 800 } },
    { id: 'c', favourite: { id: 'dart', ore: 400 } },
  ];
  expect(new Campaign([], { ...NO_PROGRESS, missions }).prepared(map).favourite).toBe('dart');
});

test('the shipped campaign has three acts of eight, in which every module can be earned', () => {
  const missions = chartedIds(shipped).map((id) => shipped.map(id));
  const { titles, nodes } = layOutChart(missions, false);
  expect(titles.map(({ act }) => nodes.filter((node) => node.map.chart.act === act).length)).toEqual([8, 8, 8]);
  // What only the last mission gives could never be used.
  const earned = nodes
    .slice(0, -1)
    .flatMap(({ map: { parts = [], rewards = [], salvage = [], bonuses = [] } }) => [
      parts,
      rewards,
      salvage,
      ...bonuses.map((bonus) => bonus.rewards ?? []),
    ])
    .concat([nodes.at(-1).map.parts])
    .flat();
  expect(
    shipped.library
      .rules()
      .catalogue.modules.filter((module) => !isAllowed(module, earned))
      .map(({ id }) => id),
  ).toEqual([]);
});

test('every briefing and debriefing is shown whole on the smallest screen', async () => {
  const desk = new Desk();
  await desk.open('Campaign');
  const { campaign, context } = desk.screen;
  for (const mission of campaign.missions) {
    desk.app.push(new Briefing(context, campaign, mission));
    expect(desk.text, mission.id).toContain(wrap(mission.briefing, 45).at(-1));
    for (const text of [mission.debriefing, mission.hint])
      expect(wrap(text, 42).length, mission.id).toBeLessThanOrEqual(12);
    for (const { say = '' } of clausesOf(mission)) expect(wrap(say, 52).length, say).toBeLessThanOrEqual(2);
  }
});

test.each(['n', '.'])('with no enemy and no alert, %s goes to the objective', async (key) => {
  const desk = await atChart(`terrain: "${'.'.repeat(40)}"
units: [{ unit: light-tank, player: 1, at: [0, 0] }]
objectives: [{ text: Go, reach: [33, 0] }]`);
  await desk.press(`ENTER ENTER ${key}`);
  expect(desk.screen.view.data.point).toEqual([33, 0]);
});
