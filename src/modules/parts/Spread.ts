import type { FromSchema } from 'json-schema-to-ts';
import type { Game } from '../../sim/Game';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { enemyPlanes, type Filter, friendPlanes } from '../../sim/map/SpatialIndex';
import { toReach } from '../../sim/measures';
import { IS } from '../../sim/unit/Conditions';
import type { Unit } from '../../sim/unit/Unit';
import { distance } from './fields';
import { conditionField } from './weaponFields';

export const SPREAD_FIELDS = {
  condition: conditionField('What it puts on them'),
  on: { enum: ['friends', 'enemies'], description: 'Who gets it; friends include its own unit' },
  radius: { ...distance('How far it reaches'), maximum: 32, default: 0 },
} as const;

type Figures = FromSchema<{ type: 'object'; required: ['condition', 'on']; properties: typeof SPREAD_FIELDS }>;

/** So that its cost does not grow with the army. */
const MOST_AFFECTED = 64;

/** Puts a condition on the units round one. */
export class Spread {
  readonly reach: number;
  private readonly condition: number;
  private readonly isHostile: boolean;

  constructor({ condition, on, radius }: Figures) {
    this.reach = toReach(radius);
    this.condition = IS[condition];
    this.isHostile = on === 'enemies';
  }

  apply(unit: Unit, game: Game, ticks: number, filter?: Filter): void {
    const planes = (this.isHostile ? enemyPlanes : friendPlanes)(unit.team, ALL_LAYERS);
    const reached =
      this.reach === 0 && !this.isHostile
        ? [unit]
        : game.spatialIndex.within(unit, this.reach, planes, MOST_AFFECTED, filter);
    for (const other of reached) game.conditions.inflict(other, this.condition, ticks);
  }
}
