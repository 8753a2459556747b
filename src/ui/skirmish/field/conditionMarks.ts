import { IS } from '../../../sim/unit/Conditions';
import { type Condition, hasCondition } from '../../../view/hasCondition';
import type { SeenUnit } from '../../../view/SeenUnit';
import type { Colour } from '../../terminal/Colour';
import { HUES } from './weaponLooks';

/** What stands beside a unit's letter, the most pressing first. The other conditions say nothing to the eye. */
export const CONDITION_MARKS = {
  hacked: ['?', HUES.green],
  stunned: ['#', HUES.cyan],
  phased: ['°', HUES.white],
  corroded: ['%', HUES.green],
  slowed: ['<', HUES.violet],
  frenzied: ['!', HUES.yellow],
  hasted: ['>', HUES.yellow],
  entrenched: ['=', HUES.white],
  anchored: ['=', HUES.white],
  exposed: ['"', HUES.white],
  veiled: ['~', HUES.white],
} satisfies Partial<Record<Condition, [string, Colour]>>;

const MARKED = Object.keys(CONDITION_MARKS) as (keyof typeof CONDITION_MARKS)[];

const MARKED_BITS = MARKED.reduce((bits, name) => bits | IS[name], 0);

export const conditionsOf = (unit: SeenUnit): typeof MARKED =>
  unit.is(MARKED_BITS) ? MARKED.filter((name) => hasCondition(unit, name)) : [];
