import { describe, expect, test } from 'vitest';
import { checkMap } from '../../src/content/maps/checkMap';
import { MapDocument } from '../../src/content/maps/MapDocument';
import { YamlDraft } from '../../src/content/yaml/YamlDraft';
import { Match } from '../../src/modes/Match';
import { missionSetup } from '../../src/modes/skirmish/missions/mission';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { hashOf } from '../../src/sim/Snapshot';
import { contentOf, restoreMatch } from '../../src/storage/matches/MatchContent';
import { loadMods } from '../../src/storage/Workspace';
import { folderWith, NO_HOME } from '../support/files';
import { shipped } from '../support/shipped';

const ROWS = `terrain: |\n${'  ..............................\n'.repeat(9)}`;
const TANK = 'units: [{ unit: light-tank, player: 1, at: [1, 4] }, { unit: wall, player: 2, at: [29, 8] }]';
const WAIT = 'objectives: [{ text: Wait, survive: 999 }]';
const rules = shipped.library.rules();

const checked = (yaml) => checkMap(new YamlDraft('trial', 'trial.yaml', ROWS + yaml), shipped.library);

function start(yaml, terms = {}) {
  const { value, problems } = checked(yaml);
  expect(problems).toEqual([]);
  const match = new Match(rules, missionSetup({ ...value, ...terms }));
  const { game } = match;
  const view = match.viewFor(1);
  const refusals = [];
  game.events.on('refused', ({ reason }) => refusals.push(reason));
  const run = (seconds) => {
    for (let tick = 0; tick < 20 * seconds && !game.outcome; tick++) match.tick();
  };
  const idsOf = (player) => game.units.ownedBy(player).map(({ design }) => design.id);
  const order = (id, command) => {
    const units = game.units.ownedBy(1).filter(({ design }) => design.id === id);
    match.send({ ...command, player: 1, units: units.map((unit) => unit.id) });
  };
  return { match, game, view, run, idsOf, order, refusals };
}

describe('triggers', () => {
  const waves = `${TANK}\n${WAIT}
triggers: [{ time: 2, every: 3, times: 2, wave: { of: { worker: 10 }, from: [25, 4], growth: 100 } }]`;

  test.each([
    ['easy', 7],
    ['normal', 10],
    ['hard', 13],
  ])('on %s a wave of ten has %i, and then grows', (difficulty, size) => {
    const { run, idsOf } = start(waves, { difficulty });
    const counts = [1.5, 1, 3, 9].map((seconds) => {
      run(seconds);
      return idsOf(2).length - 1;
    });
    expect(counts).toEqual([0, size, 3 * size, 3 * size]);
  });

  test('units and triggers can be for some difficulties only', () => {
    const yaml = `${WAIT}
units:
  - { unit: worker, player: 1, at: [1, 1], difficulty: [easy] }
  - { unit: scout, player: 1, at: [3, 1] }
  - { unit: wall, player: 1, at: [1, 1], difficulty: [hard] }
triggers: [{ give: 5, difficulty: [easy] }]`;
    const [easy, hard] = ['easy', 'hard'].map((difficulty) => start(yaml, { difficulty }));
    for (const { run } of [easy, hard]) run(2);
    expect([easy.idsOf(1), easy.view.economy.ore]).toEqual([['worker', 'scout'], 305]);
    expect([hard.idsOf(1), hard.view.economy.ore]).toEqual([['scout', 'wall'], 300]);
  });

  test('one waits for its objective, and another is held back', () => {
    const { run, view } = start(`${TANK}
objectives: [{ text: One, survive: 3 }, { text: Two, survive: 99 }]
triggers: [{ during: 2, survive: 2, give: 1, say: Hello }, { give: 50, unless: { have: light-tank } }]`);
    run(4);
    expect([view.economy.ore, view.mission.radio]).toEqual([300, undefined]);
    run(2);
    expect([view.economy.ore, view.mission.radio]).toEqual([301, 'Hello']);
  });

  test('a deadline is counted down, and loses', () => {
    const { run, view, game } = start(`${TANK}\n${WAIT}\ntriggers: [{ time: 5, fail: Too slow }]`);
    run(2);
    expect(view.mission.timeLeft).toBe(3);
    run(9);
    expect([game.ticks, game.outcome, view.mission.failure]).toEqual([100, { winner: 2 }, 'Too slow']);
  });

  test('an enemy can be sent into an area, which loses', () => {
    const { run, view } = start(`${WAIT}
units: [{ unit: scout, player: 1, at: [0, 0] }, { unit: worker, player: 2, at: [20, 8] }]
areas: { gate: { at: [10, 7], size: [2, 2] } }
triggers: [{ send: { unit: worker, to: [5, 8] } }, { enter: gate, player: 2, fail: Through }]`);
    run(9);
    expect(view.mission.failure).toBe('Through');
  });

  test('units are gained, removed and revealed, and allies share a team', () => {
    const { run, idsOf, view } = start(`${WAIT}
allies: [3]
units:
  - { unit: light-tank, player: 1, at: [1, 4] }
  - { unit: worker, player: 3, at: [[2, 4]] }
  - { unit: scout, player: 3, at: [[0, 0]] }
  - { unit: wall, player: 2, at: [29, 8] }
triggers: [{ time: 6, gain: worker, remove: scout, reveal: wall }]`);
    const seen = () => view.units().map(({ design }) => design.id);
    run(5);
    expect(seen()).toEqual(['light-tank', 'worker', 'scout']);
    run(2);
    expect([idsOf(1), idsOf(3), seen()]).toEqual([['light-tank', 'worker'], [], ['light-tank', 'wall', 'worker']]);
  });
});

test('"for" counts only the seconds in which its condition holds', () => {
  const { run, order, view, game } = start(`${TANK}\nobjectives: [{ text: Stay, reach: [12, 4], for: 5 }]`);
  run(9);
  expect(view.objective).toMatchObject({ done: 0, needed: 5 });
  order('light-tank', { type: 'move', at: [12, 4] });
  run(7);
  expect(game.outcome).toBeUndefined();
  run(4);
  expect(game.outcome).toEqual({ winner: 1 });
});

test('bonuses are met, kept or forfeited', () => {
  const { run, view } = start(`${TANK}
hunt: true
objectives: [{ text: Win, destroy: brawler, wave: { of: { brawler: 1 }, from: [28, 1] } }]
bonuses:
  - { text: Kill, lose: brawler, player: 2, give: 1000 }
  - { text: Keep, unless: { lose: all } }
  - { text: Hurry, unless: { time: 1 } }
  - { text: Look, see: wall }`);
  run(60);
  expect(view.mission.bonuses.map(({ status }) => status)).toEqual(['met', 'met', 'forfeited', 'open']);
  expect(view.economy.ore).toBeGreaterThanOrEqual(1300);
});

const BASE = `${WAIT}
units: [{ unit: factory, player: 1, at: [0, 0] }, { unit: light-tank, player: 1, at: [8, 4] }, { unit: pest, player: 2, at: [12, 4] }]
designs: { pest: { glyph: p, hp: 5, modules: [legs, laser] } }
`;

test('only allowed parts can be made, and a wreck gives another', () => {
  const { run, order, view, refusals, idsOf } = start(`${BASE}parts: [legs, wheels, machine-gun]\nsalvage: [laser]`);
  const makeable = () => view.designs.filter(({ isMobile }) => isMobile).map(({ id }) => id);
  order('factory', { type: 'produce', design: 'cutter' });
  run(3);
  expect(refusals).toEqual(['Cutter needs the Laser, which you have not earned']);
  expect(makeable()).toEqual(['brawler', 'raider']);
  order('light-tank', { type: 'move', at: view.mission.flags[0].at });
  run(4);
  order('factory', { type: 'produce', design: 'cutter' });
  run(20);
  expect([view.mission.salvaged, makeable(), idsOf(1).at(-1)]).toEqual([
    ['laser'],
    ['brawler', 'cutter', 'raider'],
    'cutter',
  ]);
});

test("a mission's designs are not the player's, nor in the library", () => {
  const { run, order, view, refusals } = start(BASE);
  order('factory', { type: 'produce', design: 'pest' });
  run(1);
  expect(refusals).toEqual(['No factory can make "pest"']);
  expect([...view.designs.map(({ id }) => id), ...shipped.library.units.ids]).not.toContain('pest');
});

test('a jammed player can only say what to make', () => {
  const { run, order, refusals, idsOf } = start(`${BASE}triggers: [{ jam: true }]`);
  run(1);
  order('light-tank', { type: 'move', at: [20, 4] });
  order('factory', { type: 'rally', at: [20, 4] });
  order('factory', { type: 'produce', design: 'raider' });
  run(15);
  expect(refusals).toEqual(Array(2).fill('Jammed: only its own logic can give a unit orders'));
  expect(idsOf(1)).toContain('raider');
});

const ANSWERING = `${WAIT}
hunt: true
triggers:
  - { time: 1, every: 4, wave: { copy: 1, answer: 1, among: [scout, gunship, flak-truck], from: [28, 4] }, say: "{answer} for {favourite}" }
`;

test.each([
  ['light-tank', 'Gunship for Tank'],
  ['gunship', 'Flak truck for Gunship'],
])('a wave copies the %s and answers it', (id, line) => {
  const { run, view, idsOf } = start(`${ANSWERING}units: [{ unit: ${id}, player: 1, at: [1, 4] }]`);
  run(1.5);
  expect([view.mission.radio, idsOf(2)[0]]).toEqual([line, id]);
});

test('the favourite of earlier missions counts until another is leaned on more', () => {
  const lineWith = (count) => {
    const yaml = `${ANSWERING}units: [{ unit: light-tank, player: 1, at: [1, 0], block: [1, ${count}] }]`;
    const { run, view } = start(yaml, { favourite: 'gunship' });
    run(1.5);
    return view.mission.radio;
  };
  expect([lineWith(1), lineWith(9)]).toEqual(['Flak truck for Gunship', 'Gunship for Tank']);
});

test('a mission that is stored and opened goes on alike', () => {
  const { match, run, game } = start(`${BASE.replace(WAIT, ANSWERING)}salvage: [laser]
parts: [legs]
bonuses: [{ text: Stay, reach: [8, 4], for: 7 }]`);
  run(3);
  const copy = restoreMatch(structuredClone(contentOf(rules, match.setup)), match.state);
  run(10);
  while (copy.game.ticks < game.ticks) copy.tick();
  expect([game.ticks, hashOf(copy.game)]).toEqual([260, hashOf(game)]);
});

test.each([
  ['triggers: [{ time: 1, survive: 1, give: 1 }]', 'a trigger has at most one of reach'],
  ['triggers: [{ time: 1 }]', 'a trigger needs one of'],
  [
    'triggers: [{ enter: gat, give: 1 }]\nareas: { gate: { at: [0, 0], size: [1, 1] } }',
    'there is no area "gat"; did you mean "gate"?',
  ],
  ['triggers: [{ wave: { of: { raidr: 1 }, from: [0, 0] } }]', 'there is no unit "raidr"; did you mean "raider"?'],
  ['triggers: [{ wave: { of: { raider: 1 }, from: [[0, 0], [30, 0]] } }]', 'that place is off the map'],
  ['triggers: [{ wave: { answer: 100, from: [0, 0] } }]', '"answer" and "among" go together'],
  ['triggers: [{ during: 2, give: 1 }]', 'there is no objective 2'],
  ['triggers: [{ lose: all, player: 5, give: 1 }]', 'player 5 has nothing on this map'],
  ['bonuses: [{ text: Nothing }]', 'a bonus with no "unless" has exactly one of'],
  ['rewards: [canon]', 'there is no module "canon"; did you mean "cannon"?'],
  ['areas: { far: { at: [29, 0], size: [2, 1] } }', 'that place is off the map'],
  ['designs: { odd: { glyph: o, hp: 5, modules: [leggs] } }', '"leggs"'],
  [
    'designs: { a: { glyph: a, hp: 5, modules: [workbench, order produce(design(b))] }, b: { extends: raider } }',
    '"a" names a design below it',
  ],
])('%s is refused', (yaml, message) => {
  const { value, problems } = checked(`${TANK}\n${WAIT}\n${yaml}`);
  expect([value, problems.map((problem) => problem.message)]).toEqual([undefined, [expect.stringContaining(message)]]);
});

test('a favourite that was designed during the mission is answered, even if it names another such', () => {
  const { match, run, view, order } = start(
    `${ANSWERING.replace('time: 1,', 'time: 15,')}units: [{ unit: factory, player: 1, at: [0, 0] }]`,
  );
  const files = {
    'units/mate.yaml': 'extends: raider',
    'units/pal.yaml': 'extends: light-tank\nname: Pal\nadd: ["goal = nearest(friends, type(it) == design(mate))"]',
  };
  const { library } = loadMods(skirmish, NO_HOME, [folderWith(files)]);
  for (const id of ['mate', 'pal'])
    match.send({ type: 'define', player: 1, definition: library.units.working(id).definition });
  order('factory', { type: 'produce', design: 'pal' });
  run(16);
  expect(view.mission.radio).toBe('Gunship for Pal');
});

test('resizing a mission moves all of its places', () => {
  const yaml = (x) => `${TANK.replace('[1, 4]', `[${1 + x}, 4]`).replace('[29, 8]', `[${29 + x}, 8]`)}
objectives: [{ text: Go, enter: gate, mark: [${2 + x}, 2] }]
areas: { gate: { at: [${3 + x}, 3], size: [2, 2] } }
bonuses: [{ text: Keep out, unless: { reach: [${4 + x}, 4] } }]
triggers: [{ wave: { of: { raider: 1 }, from: [[${5 + x}, 5]], to: [${6 + x}, 6] }, send: { unit: all, to: [${7 + x}, 7] } }]`;
  const document = new MapDocument(checked(yaml(0)).value, ROWS + yaml(0));
  document.resize(34, 9);
  expect(document.text).toContain(yaml(2));
});

test('a mission that follows one that is not there gets a warning', () => {
  const draft = new YamlDraft('trial', 'trial.yaml', `${ROWS}${TANK}\n${WAIT}\nchart: { act: IV, after: [frist] }`);
  expect(checkMap(draft, shipped.library, ['first']).problems).toMatchObject([
    { isWarning: true, message: 'there is no map "frist"; did you mean "first"?' },
  ]);
});

test('a mission is listed however its YAML is laid out, and a map that only speaks of objectives is not', () => {
  const files = {
    'maps/as-json.yaml': JSON.stringify({ terrain: '1.', objectives: [] }),
    'maps/indented.yaml': '  terrain: "1."\n  objectives: []',
    'maps/plain.yaml': 'terrain: "1."\ndescription: "It has no objectives: just fight"',
  };
  const { missionIds } = loadMods(skirmish, NO_HOME, [folderWith(files)]);
  expect(['as-json', 'indented', 'plain'].map((id) => missionIds.includes(id))).toEqual([true, true, false]);
});

test('a later mission of the chart that is played by itself has every module', () => {
  const { view } = start(`${BASE}parts: [laser]\nchart: { act: I, after: [act1-cold-start] }`);
  expect(view.designs.map(({ id }) => id)).toContain('raider');
});

test('a trigger says why it is lost, even when the side is out on the same tick', () => {
  const { game, run, view } = start(`${BASE}triggers: [{ lack: factory, fail: The works are lost }]`);
  for (const unit of game.units.ownedBy(1)) game.damage.destroy(unit);
  run(1);
  expect(view.mission.failure).toBe('The works are lost');
});
