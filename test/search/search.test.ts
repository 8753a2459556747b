import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { UnitDocument } from '../../src/content/designs/UnitDocument';
import { boutBetween } from '../../src/modes/skirmish/bout';
import { describeDuel, duel } from '../../src/modes/skirmish/duel';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { beatsAll, goalAgainst } from '../../src/search/answer';
import { DesignSearch, newSearch } from '../../src/search/DesignSearch';
import { DesignSpace, hasLogic } from '../../src/search/DesignSpace';
import { unitFileOf } from '../../src/search/genome';
import { Mutator } from '../../src/search/Mutator';
import { Random } from '../../src/sim/Random';
import { loadMods } from '../../src/storage/Workspace';
import { equilibrium } from '../bench/designs/equilibrium';
import { cogfront, folderWith, NO_HOME } from '../support/files';
import { shipped } from '../support/shipped';

const rules = shipped.library.rules();
const { catalogue } = rules;
const modWith = (files) => loadMods(skirmish, NO_HOME, [folderWith(files)]);

function wander(limits, steps) {
  const space = new DesignSpace(catalogue, limits);
  const random = Random.seeded(1);
  const mutator = new Mutator(space, random, space.stock);
  const genomes = Array.from({ length: steps }, () => mutator.varied(mutator.varied(random.pick(space.stock))));
  return { space, genomes: genomes.filter((genome) => space.build(genome)) };
}

describe('the designs that are tried', () => {
  test('have every module that can be carried, and are written as files that check with no warning', () => {
    const { space, genomes } = wander({ tier: 3 }, 4000);
    const used = new Set(genomes.flatMap(({ modules }) => modules.map(({ use }) => use)));
    const isWanted = (module) => module.cost > 10 && module.mass < 20;
    expect(space.modules.filter((module) => isWanted(module) && !used.has(module.id)).map(({ id }) => id)).toEqual([]);
    for (const genome of genomes.slice(0, 150)) {
      const { design, problems } = new UnitDocument('x', unitFileOf(genome, 'X', 'X', ''), shipped.library);
      const { cost, speed, cells } = space.build(genome);
      expect([problems, design.cost, design.speed, design.cells.length]).toEqual([[], cost, speed, cells.length]);
    }
  });

  test('keep to their limits', () => {
    const { space, genomes } = wander({ tier: 1, isPlain: true, needs: 'wrench', maxCost: 150, minSpeed: 2 }, 300);
    expect(genomes.length).toBeGreaterThan(20);
    for (const design of genomes.map((genome) => space.build(genome))) {
      expect([design.tier, hasLogic(design), design.can('repair')]).toEqual([1, false, true]);
      expect(design.cost <= 150 && design.speed >= 2000).toBe(true);
    }
  });
});

describe('a search', () => {
  test('finds the module of a mod that beats everything, within its bouts', () => {
    const mods = modWith({
      'modules/doom.yaml': 'kind: gun\ndamage: 900\nrange: 9\nreload: 0.1\nsplash: 3\nhits: both\n',
    });
    const few = mods.library.rules().catalogue;
    const kept = few.modules.filter(({ id }) =>
      ['doom', 'legs', 'wheels', 'machine-gun', 'cannon', 'treads'].includes(id),
    );
    const small = new few.constructor(skirmish, kept, [mods.unit('light-tank'), mods.unit('brawler')]);
    const search = new DesignSearch(
      small,
      newSearch({ ...goalAgainst([mods.unit('light-tank')], 1), bouts: 200, width: 4 }),
    );
    search.advance(Infinity);
    expect(search.best.modules.map(({ use }) => use)).toContain('doom');
    expect([beatsAll(search), search.state.fought]).toEqual([true, 200]);
  });

  test('goes the same way when it is stored as JSON after each bout', () => {
    const goal = { ...goalAgainst([shipped.unit('rocketeer')], 3), bouts: 50, width: 3 };
    const whole = new DesignSearch(catalogue, newSearch(goal));
    whole.advance(Infinity);
    let state = newSearch(goal);
    while (state.stage !== 'done') {
      new DesignSearch(catalogue, state).advance(1);
      state = JSON.parse(JSON.stringify(state));
    }
    expect(state).toEqual(JSON.parse(JSON.stringify(whole.state)));
  });
});

test('evolve writes the same unit on any number of workers, and over no file of the player', () => {
  const folder = folderWith({ 'mine.yaml': 'glyph: m\nhp: 5\n' });
  const evolve = (out, ...args) =>
    cogfront(['evolve', '--against', 'raider', '--bouts', '70', '--out', join(folder, out), ...args]);
  const [one, two] = ['1', '2'].map((workers) => JSON.parse(evolve('a.yaml', '--workers', workers, '--json').stdout));
  expect([one, readFileSync(join(folder, 'a.yaml'), 'utf8')]).toEqual([two, two.yaml]);
  expect(one).toMatchObject({ tier: 1, bouts: 70, against: [{ design: 'raider' }] });
  expect(evolve('mine.yaml').stderr).toContain('was not written by evolve');
  expect(readFileSync(join(folder, 'mine.yaml'), 'utf8')).toBe('glyph: m\nhp: 5\n');
});

describe('a bout', () => {
  const gun = 'kind: gun\ncost: 20\ndamage: 5\nrange: 5\n';
  const mods = modWith({
    'modules/one-shot.yaml': `${gun}reload: 3000\n`,
    'modules/dear-layer.yaml': 'extends: mine-layer\nlays: pebble\nreload: 0.1\n',
    'units/pebble.yaml': 'glyph: p\nhp: 600\nsight: 0\nfloor: true\n',
    'units/scratcher.yaml': 'name: Twin\nglyph: s\nhp: 200\nmodules: [legs, one-shot]\n',
    'units/lump.yaml': 'name: Twin\nglyph: l\nhp: 200\nmodules: [legs]\n',
    'units/layer.yaml': 'glyph: l\nhp: 200\nmodules: [legs, dear-layer, lay = 1]\n',
    'units/waster.yaml': 'glyph: l\nhp: 200\nmodules: [legs, mine-layer, lay = 1]\n',
  });
  const bout = (...ids) =>
    boutBetween(
      mods.library.rules(),
      ids.map((id) => mods.unit(id)),
      1,
      { budget: 400 },
    );

  test('is drawn if one side only scratches the other', () => {
    const { winner, oreLeft, oreAtStart } = bout('scratcher', 'lump');
    expect([winner, oreLeft[1] < oreAtStart[1], oreLeft[0]]).toEqual([null, true, oreAtStart[0]]);
  });

  test('charges a side for the mines that go off, and not for what it has laid and still has', () => {
    const [kept, spent] = [bout('layer', 'lump'), bout('waster', 'lump')];
    expect(kept.oreLeft).toEqual(kept.oreAtStart);
    expect(spent.oreLeft[1]).toBeLessThan(spent.oreAtStart[1]);
    expect(spent.oreLeft[0]).toBeLessThan(spent.oreAtStart[0]);
  });

  test('tells two designs of one name apart, by id or else by number', () => {
    const verdict = (...ids) =>
      describeDuel(
        duel(
          mods.library.rules(),
          ids.map((id) => mods.unit(id)),
          1,
          200,
        ),
      )[0];
    expect(verdict('scratcher', 'lump')).toContain('Twin (scratcher) and Twin (lump) are even, 0 to 0 with 1 drawn');
    expect(verdict('lump', 'lump')).toContain('Twin (#1) and Twin (#2)');
  });
});

test('the best mix of a weighted rock, paper and scissors is the known one, and leaves out a loser', () => {
  const shares = equilibrium([
    [0, -0.5, 1, 1],
    [0.5, 0, -0.5, 1],
    [-1, 0.5, 0, 1],
    [-1, -1, -1, 0],
  ]);
  for (const [index, share] of [0.25, 0.5, 0.25, 0].entries()) expect(shares[index]).toBeCloseTo(share, 1);
});
