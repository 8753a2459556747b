import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Circuit } from '../../src/modules/kinds/Circuit';
import { SEARCH_BUDGET, SearchBudget } from '../../src/modules/logic/knowledge/SearchBudget';
import { MAX_SITE_WORK } from '../../src/modules/logic/knowledge/site';
import { vocabularyOf } from '../../src/modules/logic/vocabulary';
import { Random } from '../../src/sim/Random';
import { hashOf, restoreSnapshot, takeSnapshot } from '../../src/sim/Snapshot';
import { field } from '../support/scene';
import { thinker } from '../support/thinker';

const modules = {
  lobber: { kind: 'gun', damage: 1, range: 30, reload: 0.3, shotSpeed: 20, lobbed: true },
  veil: { kind: 'cloak', seenWithin: 1 },
};
const words = vocabularyOf(skirmish);

/** Every sense, function and query, asked of each of some targets. */
function everyQuestion(targets) {
  const usagesOf = (wanted) =>
    words
      .filter(({ sort, name }) => sort === wanted && name !== 'random' && name !== 'design')
      .map(({ usage }) => usage);
  const filled = (usage, target) =>
    usage
      .replace(/[[\]]/g, '')
      .replace(/\bdesign(?=[,)])(?<!or design)/, 'design(block)')
      .replaceAll(/target( or design)?\b/g, target)
      .replaceAll('number', '3')
      .replace('TYPE', 'idle');
  return [
    ...usagesOf('sense'),
    ...new Set(usagesOf('function').flatMap((usage) => targets.map((target) => filled(usage, target)))),
    ...usagesOf('query').flatMap((usage) =>
      usagesOf('set').map((set) => usage.replace('SET', set).replace(/KEY|VALUE/, 'hp(it) + x(it)')),
    ),
  ].map((question, index) => `q${index} = ${question}`);
}

test('no sense, function or query tells what the fog hides', () => {
  const [width, height] = [24, 13];
  const questions = everyQuestion(['enemy', 'probe', 'team.foe']);
  const lines = ['legs', `probe = at(ticks * 7 % ${width}, ticks * 5 % ${height})`, 'team.foe = enemy', ...questions];
  const units = {
    ghost: { glyph: 'z', hp: 9, sight: 0, modules: ['legs', 'veil'] },
    bunker: { glyph: 'y', hp: 9, sight: 0, modules: ['veil'] },
    // It fires at a corner of its own, far from what the thinker sees.
    battery: { glyph: 'a', hp: 9, sight: 0, modules: ['lobber', `target = at(${width - 1}, 0)`] },
  };

  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const answers = [1, 2].map((world) => {
        const [shared, hidden] = [Random.seeded(seed), Random.seeded(seed, world)];
        const rows = field(width, height).map((row, y) =>
          [...row]
            .map((_, x) => {
              const reach = (x - 4) * (x - 4) + (y - 6) * (y - 6);
              if (reach === 0) return 'x';
              if (reach > 16) return hidden.pick([...(x > 14 ? '.....#~$BBWA' : '......#~$$BW')]);
              const open = shared.pick([...'.......~$BW']);
              return open === '.' && reach > 4 ? hidden.pick([...'..ZY']) : open;
            })
            .join(''),
        );
        // The cloaks are up before the thinker looks.
        const { game, unit, read, watch } = thinker(rows.join('\n'), lines, { modules, units });
        game.leave(unit);
        game.tick();
        game.sightings.restore(0, []);
        game.enter(unit, unit.place);
        // A unit's id tells nothing to logic, so each is named by its place.
        const told = (name) => {
          const value = read(name);
          const other = unit.design.cellNamed(name).slot.type === 'target' && game.unitFor(unit, value);
          return other ? `unit at ${other.place}` : value;
        };
        return watch(14, () => questions.map((line, index) => `${line}: ${told(`q${index}`)}`));
      });
      expect(answers[0]).toEqual(answers[1]);
    }),
    { seed: 1, numRuns: 15, endOnFailure: true },
  );
});

const DESIGNS = [
  ['while distance(enemy) < 3 copy away(enemy) -> goal', 'while health < 60 copy home -> goal'],
  [
    'if not post copy here -> post',
    { 'state guard': ['order attackMove(post)', 'while enemy go fight'] },
    { 'state fight': ['order attack(lowest(enemies, hp(it)))', 'while not count(enemies) go guard'] },
  ],
  [
    'while attacker order attackMove(attacker)',
    'else while doing(self, idle) and not commanded order move(at(30, 3))',
    'if refused copy no + 1 -> no',
  ],
  [
    'if enemy copy enemy -> kept',
    'far = distance(kept)',
    'while not kept and x(here) > 4 order patrol(at(2, 2))',
    'while rank == 1 copy kept -> team.foe',
    'target = team.foe',
  ],
  [
    'if enemy order hold()',
    'while not enemy and health < 100 order stop()',
    'way = travel(at(39, 0))',
    'order move(site(design(block), at(20, 4)))',
  ],
];

function brawl(seed) {
  const random = Random.seeded(seed);
  const rows = field(40, 9).map((row) =>
    [...row]
      .map((_, x) => (random.below(9) > 0 ? '.' : random.pick([...(x < 8 ? 'xq' : x > 31 ? 'XQ' : '~#^')])))
      .join(''),
  );
  const [first, second] = [1, 2].map(() => ['fast', 'gun', ...random.pick(DESIGNS)]);
  const setting = thinker([`x${'.'.repeat(38)}X`, ...rows].join('\n'), first, {
    seed,
    units: { other: { glyph: 'q', hp: 100, sight: 4, modules: second } },
  });
  const command = () => {
    const unit = random.pick(setting.game.units.all);
    if (unit && random.below(8) === 0)
      setting.order(unit, random.pick(['move', 'attackMove']), {
        at: [random.below(40), random.below(10)],
        queue: random.below(2) === 0,
      });
  };
  return { ...setting, command };
}

test('logic sleeps only while running it would change nothing', () => {
  let sleepers = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const { game, command } = brawl(seed);
    for (let tick = 0; tick < 250; tick++) {
      command();
      game.tick();
      const asleep = game.units.all.filter(({ id }) => game.schedule.dueAt[id] > game.ticks);
      const state = () =>
        String([
          game.random.state,
          asleep.map((unit) => [game.schedule.dueAt[unit.id], unit.design.cells.map(({ index }) => unit.get(index))]),
        ]);
      const before = state();
      for (const unit of asleep) unit.design.modulesOf(Circuit).at(-1).tick(unit, game);
      expect(state(), `seed ${seed}, tick ${tick}`).toBe(before);
      sleepers += asleep.length;
    }
  }
  expect(sleepers).toBeGreaterThan(2000);
});

test('a restored match goes on as the unbroken one', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const { game, rules, command } = brawl(seed);
    for (let tick = 0; tick < 100; tick++, game.tick()) command();
    const copy = restoreSnapshot(rules, takeSnapshot(game));
    for (let tick = 0; tick < 100; tick++) for (const each of [game, copy]) each.tick();
    expect(hashOf(copy)).toBe(hashOf(game));
  }
});

test("a crowd's searches stay within its player's budget, and each unit has its answer before long", () => {
  const rows = field(40, 30).map(
    (row, y) => `${(y < 20 ? 'x' : '.').repeat(10)}${row.slice(10, 20)}${y < 29 ? '~' : '.'}${row.slice(21)}`,
  );
  const { game, all, read, run } = thinker(
    rows.join('\n'),
    ['legs', 'way = travel(at(39, 0))', 'spot = site(design(block), at(20, 5))'],
    { body: { sight: 50 } },
  );
  const { mock } = vi.spyOn(game, 'tickCache');
  run(100);
  const budgets = new Set(mock.results.map(({ value }) => value).filter((cache) => cache instanceof SearchBudget));
  expect(budgets.size).toBe(100);
  expect(Math.max(...[...budgets].map(({ left }) => SEARCH_BUDGET - left[1]))).toBeLessThan(
    SEARCH_BUDGET + MAX_SITE_WORK,
  );
  expect(all('x').filter((unit) => read('way', unit) > 50 && read('spot', unit) !== 0)).toHaveLength(200);
});
