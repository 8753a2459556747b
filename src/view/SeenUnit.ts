import type { Area } from '../sim/map/Area';
import type { Unit } from '../sim/unit/Unit';

/** What anyone who sees a unit can tell of it. It is the live unit, so ask the view again before showing one that was kept. */
export type SeenUnit = Readonly<
  Pick<
    Unit,
    | keyof Area
    | 'id'
    | 'player'
    | 'team'
    | 'design'
    | 'hp'
    | 'maxHp'
    | 'place'
    | 'layer'
    | 'isObstacle'
    | 'isFinished'
    | 'workLeft'
    | 'is'
  >
>;

/** An enemy building as it was last seen. */
export type RememberedBuilding = Pick<SeenUnit, keyof Area | 'id' | 'player' | 'design'>;
