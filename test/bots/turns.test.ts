import { expect, test } from 'vitest';
import { seatBot } from '../../src/bots/BotSeat';
import { readDesign } from '../../src/bots/readDesign';
import { draftOfCalls } from '../../src/content/Draft';
import { checkMap } from '../../src/content/maps/checkMap';
import { Match } from '../../src/modes/Match';
import { logicLengthOf } from '../../src/sim/design/assemble';
import { hashOf } from '../../src/sim/Snapshot';
import { Playback } from '../../src/storage/matches/Playback';
import { Recorder } from '../../src/storage/matches/Recorder';
import { field } from '../support/scene';
import { shipped } from '../support/shipped';

const rules = shipped.library.rules();

/** A bot's side of a match on 60x20 cells, with an HQ at each end. `ask` gives its answer, and returns its next turn. */
function seated({ units = [], drawn = {}, rows = field(60, 20) } = {}) {
  const terrain = rows.map((row, y) => (drawn[y] ?? '') + row.slice(drawn[y]?.length ?? 0)).join('\n');
  const placed = [['hq', 1, [2, 2]], ['hq', 2, [55, 15]], ...units].map(([unit, player, at]) => ({ unit, player, at }));
  const { value: map, problems } = checkMap(draftOfCalls('test', { terrain, units: placed }), shipped.library);
  expect(problems).toEqual([]);
  const match = new Match(rules, { map, seats: ['bot', 'idle'], seed: 1 });
  const recorder = new Recorder(match);
  const heard = [];
  let answer = [];
  seatBot(match, 1, {
    start: (briefing) => heard.push(briefing),
    think: (turn) => heard.push(turn) && answer.splice(0),
  });
  match.game.events.on('forfeit', ({ reason }) => expect.fail(reason));
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) recorder.tick();
    return heard.at(-1);
  };
  const ask = (...commands) => {
    answer = commands;
    return run(20);
  };
  const own = (design) => heard.at(-1).units.find((unit) => unit.design === design);
  const events = (type) => heard.flatMap((turn) => turn.events ?? []).filter((event) => event.type === type);
  run(10);
  return { match, recorder, heard, run, ask, own, events };
}

const define = (unit, id = 'dart') => ({ type: 'define', id, unit });
const DART = { glyph: 'd', hp: 40, modules: ['wheels', 'machine-gun'] };

test('a design can be defined, extended and ordered in one turn, and its replay needs no bot', () => {
  const { ask, run, own, recorder, match, events } = seated();
  const logic = [{ 'state waiting': ['count = 7', 'post = at(9, 4)', 'kind = design(dart)'] }];
  const turn = ask(define(DART), define({ extends: 'dart', add: logic }, 'clever'), {
    type: 'produce',
    units: [own('hq').id],
    design: 'clever',
  });
  expect(turn.refused).toEqual([]);
  expect(turn.newDesigns).toMatchObject([{ id: 'dart', hp: 40, player: 1 }, { id: 'clever' }]);
  expect(turn.ore).toBe(300 - turn.newDesigns[1].cost);
  expect(events('warning').map(({ text }) => text)).toContainEqual(expect.stringContaining('"count"'));
  run(400);
  expect(own('clever')).toMatchObject({
    state: 'waiting',
    cells: { count: 7, post: { id: null, at: [9, 4] }, kind: 'dart' },
  });
  expect(events('built')).toMatchObject([{ id: own('clever').id, by: own('hq').id }]);
  const playback = new Playback(recorder.recording);
  expect([playback.verify(), hashOf(playback.match.game)]).toEqual([undefined, hashOf(match.game)]);
});

test('extending any stock design and changing nothing gives that design', () => {
  const { modules, designs } = rules.catalogue;
  const known = designs.map(({ definition }) => definition);
  for (const definition of known) {
    const read = readDesign(define({ extends: definition.id }, definition.id), rules.mode, modules, known);
    expect([read.problems, read.definition]).toEqual([[], { ...definition, opening: 0 }]);
  }
});

test('a refusal lists every problem with its place', () => {
  const unit = { glyph: 'wide', hp: 'lots', colour: 'red', modules: ['weels', 'machine-gun', 'x = helth + 1'] };
  const [{ command, problems, reason }] = seated().ask(define(unit)).refused;
  expect(command).toEqual({ type: 'define', id: 'dart' });
  expect(problems).toEqual([
    expect.stringMatching(/^unit.colour: unknown field/),
    expect.stringMatching(/^unit.glyph: a glyph is one or two/),
    expect.stringMatching(/^unit.hp: "hp" must be a whole number/),
    expect.stringMatching(/^unit.modules.0: .*did you mean "wheels"/),
    expect.stringMatching(/^unit.modules.2: .*did you mean "health"/),
  ]);
  expect(reason).toBe(problems.join('\n'));
});

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

test.each([
  ['no id', { type: 'define', unit: DART }, /"id" is missing/],
  ['no unit', { type: 'define', id: 'dart' }, /"unit" is missing/],
  ['an id with an escape', define(DART, 'a\x1b[2J'), /plain text/],
  ['text for a unit', define('hp: 5'), /must be an object/],
  ['no such parent', define({ extends: 'raidr' }), /did you mean "raider"/],
  ['a changed module', define({ ...DART, modules: ['wheels', { use: 'machine-gun', damage: 999 }] }), /cannot change/],
  ['too much text', define({ ...DART, name: 'x'.repeat(70_000) }), /at most 64 kB/],
  ['deep lists', define({ ...DART, add: nested(40) }), /nest at most 16/],
  ['lists too deep to copy', define({ ...DART, add: nested(100_000) }), /cannot be read|at most 64 kB/],
])('a define with %s is refused, and is no forfeit', (_, command, problem) => {
  const { refused, newDesigns } = seated().ask(command);
  expect([refused.map(({ reason }) => reason), newDesigns]).toEqual([[expect.stringMatching(problem)], []]);
});

test('a turn takes four designs and four questions, and so does the next', () => {
  const { ask } = seated();
  const question = { type: 'findSite', design: 'watchtower', near: [3, 3], gap: 0 };
  for (const round of 'ab') {
    const turn = ask(...[...'12345'].flatMap((digit) => [define(DART, round + digit), question]));
    expect([turn.newDesigns.length, new Set(turn.sites.map(({ at }) => at.join())).size]).toEqual([4, 4]);
    expect(turn.refused.map(({ reason }) => reason)).toEqual([
      'A turn takes at most 4 of "define"',
      'A turn takes at most 4 of "findSite"',
    ]);
  }
});

test('a player whose designs have 500,000 characters of logic can add no more, though others can', () => {
  const { ask, match } = seated();
  const { catalogue, events } = match.game;
  const name = 'n'.repeat(60);
  const wordy = { ...DART, add: Array(200).fill(`${name} = ${name} + 1`) };
  let refused = [];
  for (let count = 0; count < 30 && refused.length === 0; count++) ({ refused } = ask(define(wordy, `wordy${count}`)));
  const { definition } = catalogue.joined[0].design;
  expect(logicLengthOf(definition, rules.mode)).toBe(200 * 127);
  // Nineteen come to 482,600, so one more is let in.
  expect(catalogue.joined).toHaveLength(20);
  expect(refused).toMatchObject([
    { command: { type: 'define', id: 'wordy20' }, reason: expect.stringContaining('500000') },
  ]);
  events.send({ type: 'define', player: 2, definition });
  match.game.obeyCommands();
  expect(catalogue.joined).toHaveLength(21);
});

test("an enemy's design is neither told nor open to extending while it is unseen", () => {
  const { ask, match } = seated();
  const { definition } = readDesign(define(DART, 'secret'), rules.mode, rules.catalogue.modules, []);
  match.send({ type: 'define', player: 2, definition });
  const { refused, newDesigns } = ask(define({ extends: 'secret' }));
  expect(match.game.catalogue.joined).toHaveLength(1);
  expect([newDesigns, refused[0].reason]).toEqual([[], expect.stringContaining('there is no unit "secret"')]);
});

test('events come once, and only from what is in sight', () => {
  const units = [
    ['brawler', 1, [20, 3]],
    ['worker', 2, [23, 3]],
    ['worker', 2, [50, 3]],
  ];
  const { run, events, match, heard } = seated({ units });
  const [, near, far] = match.game.units.ownedBy(2);
  for (const unit of [near, far]) match.send({ type: 'hold', player: 2, units: [unit.id] });
  match.game.damage.destroy(far);
  run(200);
  expect(events('died')).toMatchObject([{ id: near.id, player: 2, design: 'worker' }]);
  expect(new Set(events('hit').map(({ id }) => id))).toEqual(new Set([near.id]));
  expect(events('hit').reduce((sum, { damage }) => sum + damage, 0)).toBeGreaterThanOrEqual(near.design.hp);
  expect(JSON.parse(JSON.stringify(heard))).toEqual(heard);
});

test('past a thousand events in a turn, the rest are counted', () => {
  const { run, match } = seated();
  for (let count = 0; count < 1005; count++) match.game.notify(match.game.units.ownedBy(1)[0], 'news');
  expect(run(10)).toMatchObject({ events: { length: 1000 }, eventsLeftOut: 5 });
  expect(run(10)).toMatchObject({ events: [], eventsLeftOut: 0 });
});

test('a unit tells its target, its ore and its passengers', () => {
  const units = [
    ['airlift', 1, [12, 12]],
    ['raider', 1, [16, 12]],
    ['worker', 1, [8, 7]],
  ];
  const { ask, run, own } = seated({ units, drawn: { 8: '........$' } });
  const [airlift, raider] = [own('airlift'), own('raider')];
  ask({ type: 'board', units: [raider.id], target: airlift.id });
  expect(own('raider').target).toEqual({ id: airlift.id, at: airlift.at });
  expect([own('worker').target, own('hq').target]).toEqual([{ id: null, at: [8, 8] }, null]);
  const { oreAmounts } = run(30);
  expect(own('worker').cargo).toBeGreaterThan(0);
  expect(oreAmounts).toEqual([250 - own('worker').cargo]);
  expect([own('raider'), own('airlift').passengers]).toEqual([
    undefined,
    [{ id: raider.id, design: 'raider', hp: raider.hp }],
  ]);
});

test('ore under the fog stays as it was last seen', () => {
  const { run, match, own } = seated({ units: [['scout', 1, [30, 8]]], drawn: { 8: `${'.'.repeat(31)}$` } });
  const { map, units, damage } = match.game;
  map.deposits.mine(map.place(31, 8), 50);
  expect(run(10).oreAmounts).toEqual([200]);
  damage.destroy(units.byId(own('scout').id));
  run(20);
  map.deposits.mine(map.place(31, 8), 50);
  expect(run(10)).toMatchObject({ oreCells: [[31, 8]], oreAmounts: [200] });
});

test('a site that is found can be built on, and a question about the fog tells nothing', () => {
  const { ask, run, own } = seated({ units: [['worker', 1, [8, 7]]] });
  const question = (design, near) => ({ type: 'findSite', design, near });
  const { sites, refused } = ask(
    question('factory', [2, 2]),
    question('factory', [55, 15]),
    question('factory', [55, 3]),
    question('raider', [2, 2]),
  );
  const unexplored = expect.stringMatching(/fits nowhere.*unexplored/);
  expect(refused.map(({ reason }) => reason)).toEqual([unexplored, unexplored, 'You have no building "raider"']);
  expect(ask({ type: 'build', units: [own('worker').id], design: 'factory', at: sites[0].at }).refused).toEqual([]);
  run(100);
  expect(own('factory').at).toEqual(sites[0].at);
});

test('high ground and points are told, but not an enemy taking one under the fog', () => {
  const drawn = { 10: '..........+++', 14: `....1${'.'.repeat(28)}2`, 3: `${'.'.repeat(45)}*` };
  const { heard, run, match } = seated({ units: [['brawler', 2, [46, 3]]], drawn });
  const [{ heights, pointsOpenAt }] = heard;
  expect([heights[10].slice(9, 14), heights[9], pointsOpenAt]).toEqual(['01110', '0'.repeat(60), 3600]);
  match.game.state.pointsOpenAt = 0;
  expect(run(100).points).toEqual([{ name: 'A', at: [45, 3], holder: null, taker: null, seconds: 0 }]);
  const { points, scores } = run(200);
  expect([points[0].holder, scores[0], scores[1].score > 0]).toEqual([2, { team: 1, score: 0 }, true]);
});

test('an order to make a design that was refused says so', () => {
  const { ask, own } = seated();
  ask(define({ glyph: 'x', hp: 0 }, 'dud'));
  const { refused } = ask({ type: 'produce', units: [own('hq').id], design: 'dud' });
  expect(refused.map(({ reason }) => reason)).toEqual(['There is no design "dud", since its define was refused']);
});

test.each([
  ['a question', { type: 'findSite', design: 'dud', near: [8, 8] }],
  ['a design that extends it', define({ extends: 'dud' }, 'heir')],
])('so does %s', (_, request) => {
  const { ask } = seated();
  ask(define({ glyph: 'x', hp: 0 }, 'dud'));
  expect(ask(request).refused[0].problems[0]).toBe('There is no design "dud", since its define was refused');
});
