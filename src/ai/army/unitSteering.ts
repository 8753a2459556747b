import type { Foe } from '../judgement/intel';
import type { OwnUnit, Situation } from '../Situation';
import type { Force } from './Force';

/** Returns those that it has no order for. */
export function steerUnits(_situation: Situation, force: Force, _foes: readonly Foe[]): readonly OwnUnit[] {
  return force.units;
}
