import type { Unit } from '../sim/unit/Unit';
import type { SeenUnit } from './SeenUnit';

/** For the views alone, which may look further into a unit than those whom they hand it to. */
export const liveUnit = (unit: SeenUnit): Unit => unit as Unit;
