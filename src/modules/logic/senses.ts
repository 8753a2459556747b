import type { Sense } from '../../sim/design/Module';
import { nearestTo } from '../../sim/map/Area';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { targetOf } from '../../sim/target';
import { ORIGIN } from '../../sim/unit/cells';
import { IN_OWN_SIGHT } from '../../sim/vision/Vision';

export const SENSES: ReadonlyMap<string, Sense> = new Map(
  Object.entries<Sense>({
    health: { type: 'number', description: 'hit points left, from 0 to 100', read: (unit) => unit.health },
    here: { type: 'target', description: 'the place where it stands', read: (unit) => unit.place },
    home: {
      type: 'target',
      description: 'the nearest own depot, else where it first stood',
      read: (unit, { units }) => targetOf(nearestTo(unit, units.ableTo(unit.player, 'depot'))) || unit.get(ORIGIN),
    },
    enemy: {
      type: 'target',
      description: 'the nearest enemy in its own sight',
      read: (unit, { spatialIndex }) =>
        targetOf(spatialIndex.nearestEnemy(unit, unit.design.sightReach, ALL_LAYERS, IN_OWN_SIGHT)),
    },
  }),
);
