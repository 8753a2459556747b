import { type Condition, IS } from '../sim/unit/Conditions';
import type { SeenUnit } from './SeenUnit';

export type { Condition };

/** Whoever sees a unit sees its conditions. */
export const hasCondition = (unit: SeenUnit, name: Condition): boolean => unit.is(IS[name]);
