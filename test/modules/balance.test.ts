import { expect, test } from 'vitest';
import { boutBetween } from '../../src/modes/skirmish/bout';
import { DesignSpace } from '../../src/search/DesignSpace';
import { describeGenome } from '../../src/search/genome';
import { readGenome } from '../bench/designs/readGenome';
import { STRONG_DESIGNS } from '../bench/designs/strongDesigns';
import { CHALLENGERS, designOf, fighters } from '../support/challengers';
import { shipped } from '../support/shipped';

const LESS_IS_BETTER = [
  'cost',
  'mass',
  'tier',
  'reload',
  'minRange',
  'delay',
  'seenWithin',
  'research',
  'brittle',
  'refill',
  'wear',
  'dazes',
  'takes',
];
const SERVES_FOR = { air: ['hover', 'ground'], hover: ['ground'], both: ['air', 'ground'] };

function isAtLeastAsGood(a, b) {
  const figuresOf = ({ cost, mass, power, tier, figures }) => ({
    cost,
    mass,
    power,
    tier,
    shotSpeed: Infinity,
    ...figures,
  });
  const [mine, theirs] = [a, b].map(figuresOf);
  return Object.keys({ ...mine, ...theirs }).every((field) => {
    const [one, other] = [mine[field] ?? 0, theirs[field] ?? 0];
    if (typeof other === 'string') return one === other || SERVES_FOR[one]?.includes(other);
    if (typeof other === 'object') return JSON.stringify(one) === JSON.stringify(other);
    return LESS_IS_BETTER.includes(field) ? one <= other : one >= other;
  });
}

const outclassed = (modules) =>
  modules.filter((b) => modules.some((a) => a !== b && a.kind === b.kind && isAtLeastAsGood(a, b))).map(({ id }) => id);

test('no module is strictly worse than another', () => {
  const { modules } = shipped.library.rules().catalogue;
  expect(outclassed(modules)).toEqual([]);
  const cannon = modules.find(({ id }) => id === 'cannon');
  const better = { ...cannon, id: 'better', figures: { ...cannon.figures, hits: 'both' } };
  expect(outclassed([...modules, better])).toEqual(['cannon']);
});

test.each(Object.entries(CHALLENGERS))('a design with %s loses to a shipped fighter', (_, genome) => {
  const rules = shipped.library.rules();
  const beats = (foe) => [1, 2].every((seed) => boutBetween(rules, [designOf(genome), foe], seed).winner === 1);
  expect(fighters.some(beats)).toBe(true);
});

test('the strong designs that the benchmark starts from are legal, and read back as they are written', () => {
  const space = new DesignSpace(shipped.library.rules().catalogue, { tier: Infinity });
  const genomes = STRONG_DESIGNS.map(readGenome).filter((genome) => space.build(genome));
  expect(genomes.map(describeGenome)).toEqual(STRONG_DESIGNS);
});

test.each([
  ['380 hp, sight 6: 2 legs, arc-coil', 'lancer'],
  ['340 hp, sight 10: 2 legs, 2 saw', 'trapper'],
  ['3x2, 1191 hp, sight 11: heavy-treads, 2 particle-lance, flak-gun, 2 reactor, stunner, shield', 'bombard'],
])('%s, which needs no logic to beat most stock fighters, loses to the %s', (line, answer) => {
  const rules = shipped.library.rules();
  const designs = [
    new DesignSpace(rules.catalogue, { tier: Infinity }).build(readGenome(line)),
    rules.catalogue.find(answer),
  ];
  expect([1, 2].map((seed) => boutBetween(rules, designs, seed).winner)).toEqual([1, 1]);
});

test('each ore past 170 costs half as much again, and past 700 twice as much', () => {
  // Legs are 5, and a sight of 8 is 8.
  const costWith = (hp) => designOf({ side: 1, hp, armor: 0, sight: 8, modules: ['legs'] }).cost;
  expect([628, 1028, 3148].map(costWith)).toEqual([170, 270 + 50, 800 + 315 + 50]);
});
