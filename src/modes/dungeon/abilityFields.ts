import type { FromSchema } from 'json-schema-to-ts';
import type { Wiring } from '../../sim/design/Wiring';
import { plainText } from '../../sim/support/schema';
import { isAffliction } from './effects';
import { disablingDuration, MOST_RESISTED } from './formulas';
import { ONE } from './power';
import { RESISTANCES, TRAITS, type Trait, type Traits } from './traits';

/** The fields in which YAML says what a potion, an enchantment or a monster's ability does. */

const MOST = 10_000;
const figure = { type: 'number', minimum: -MOST, maximum: MOST } as const;
const amount = {
  ...figure,
  type: ['number', 'array'],
  items: figure,
  minItems: 2,
  maxItems: 2,
  title: 'a number, or [a number, what each level adds]',
} as const;

export type Amount = number | readonly number[];
export type Amounts = Readonly<Partial<Record<Trait, Amount>>>;

const amounts = (description: string) =>
  ({
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(TRAITS.map((trait) => [trait, amount])) as Record<Trait, typeof amount>,
    description,
  }) as const;

/** With no default, so that stored modules need not have it. */
export const optionalInteger = (description: string, minimum: number, maximum: number) =>
  ({ type: 'integer', minimum, maximum, description }) as const;

const flag = (description: string) => ({ type: 'boolean', description }) as const;

export const floorsField = {
  type: 'array',
  minItems: 1,
  maxItems: 2,
  items: { type: 'integer', minimum: 1, maximum: 1000 },
  title: '[the first] or [the first, the last]',
  description: 'The floors on which it is found; by default all',
} as const;

/** Each of these does something, in this order. */
const RESULTS = {
  cure: flag('Ends harmful effects'),
  heal: optionalInteger('Gives this percentage of health', 1, 100),
  mana: optionalInteger('Gives or takes this percentage of mana', -100, 100),
  blow: { ...amount, description: 'Physical damage, which never misses' },
  spell: { ...amount, description: 'Magic damage, which never misses' },
  effect: amounts('Changes traits for `steps`'),
  sleep: optionalInteger('A monster sleeps for this many steps, or until it is attacked', 1, 1000),
  push: optionalInteger('Throws them back this many cells', 1, 20),
  teleport: flag('Sends them far off on the floor'),
  steal: flag("A monster takes one of a hero's supplies, and runs"),
  summon: {
    type: 'object',
    additionalProperties: false,
    required: ['unit', 'count'],
    properties: { unit: { type: 'string', maxLength: 255 }, count: optionalInteger('How many come', 1, 8) },
    description: 'Brings `count` monsters of the sort `unit`',
  },
} as const;

export const USE_FIELDS = {
  at: { enum: ['self', 'target'], description: 'Where it lands; by default on its user' },
  range: optionalInteger('How far off the target may be; by default next to its user', 1, 20),
  radius: optionalInteger('It also reaches those this near', 1, 10),
  on: { enum: ['all', 'foes', 'friends'], description: 'Whom it reaches there; by default all' },
  ...RESULTS,
  steps: optionalInteger('How long the `effect` lasts', 1, 1000),
} as const;

export const PERK_FIELDS = {
  gives: amounts('Lasting changes to traits'),
  chance: optionalInteger('That it is set off, in percent; by default 100', 1, 100),
  says: { ...(plainText(60) as object), type: 'string', description: 'For the log, after the name of its monster' },
} as const;

export type Trigger = 'hit' | 'hurt' | 'kill' | 'turn' | 'death';

export type Use = FromSchema<{ type: 'object'; properties: typeof USE_FIELDS; additionalProperties: false }>;

export interface Perk extends Use {
  readonly gives?: Amounts;
  readonly when?: Trigger;
  readonly chance?: number;
  readonly says?: string;
  readonly manaCost?: number;
  readonly warning?: number;
}

export const amountAt = (amount: Amount, level: number): number =>
  Math.round(typeof amount === 'number' ? amount : amount[0] + amount[1] * level) | 0;

export const changesAt = (amounts: Amounts = {}, level: number): Partial<Traits> =>
  Object.fromEntries(Object.entries(amounts).map(([trait, amount]) => [trait, amountAt(amount, level)]));

export const isOnFloor = ([first = 1, last = Infinity]: readonly number[] = [], depth: number): boolean =>
  depth >= first && depth <= last;

export const doesSomething = (use: Use): boolean => Object.keys(RESULTS).some((result) => use[result as keyof Use]);

export function checkFloors([first, last]: readonly number[] = [], wiring: Wiring): void {
  if (last < first) wiring.report(`"floors" ends at ${last}, before it begins at ${first}`);
}

function checkResistances(amounts: Amounts | undefined, wiring: Wiring): void {
  const changes = changesAt(amounts, 1);
  for (const trait of RESISTANCES)
    if ((changes[trait] ?? 0) > MOST_RESISTED[trait])
      wiring.warn(`"${trait}" counts only up to ${MOST_RESISTED[trait]}`);
}

export function checkUse(use: Use, wiring: Wiring): void {
  const { effect, steps, summon, at, on, radius } = use;
  const isHarm =
    use.blow || use.spell || use.sleep || use.push || use.steal || (effect && isAffliction(changesAt(effect, 10)));
  if (isHarm && !at && !radius && on !== 'foes')
    wiring.report('this would harm its own user; add "at: target", or "at: self" if that is meant');
  checkResistances(effect, wiring);
  const disabling = changesAt(effect, 1);
  const longest = (disabling.mute || disabling.frozen) && disablingDuration(MOST * ONE, disabling);
  if (effect && !steps) wiring.report('an "effect" needs "steps", for how long it lasts');
  if (steps && !effect) wiring.report('"steps" is how long an "effect" lasts, and there is none');
  if (longest && steps && steps > longest) wiring.report(`that disabling effect lasts at most ${longest} steps`);
  if (on === 'foes' && at !== 'target' && !radius) wiring.report('to reach foes it needs "at: target" or a "radius"');
  if (summon) wiring.checkDesign(summon.unit, {});
}

export function checkPerk(perk: Perk, wiring: Wiring): void {
  checkUse(perk, wiring);
  checkResistances(perk.gives, wiring);
  if (doesSomething(perk) && !perk.when) wiring.report('it needs "when", for what sets it off');
  if (perk.when && !doesSomething(perk))
    wiring.report(`"when" sets nothing off; add one of ${Object.keys(RESULTS).join(', ')}`);
}
