import type { Game } from '../Game';
import { toReach } from '../measures';
import { CLEAR_TO } from '../unit/cells';
import { NEVER } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';
import { ALL_LAYERS } from './Layer';
import { enemyPlanes, type Filter, SpatialIndex } from './SpatialIndex';

/** As far as Proximity tells who is near an enemy. */
const LONGEST_WATCH = toReach(16);

const HAS_IN_SIGHT: Filter = { accepts: (_game, mover, lookout) => lookout.distanceTo(mover) <= lookout.get(CLEAR_TO) };

/**
 * Units that have enemies nearby, but none within their sight. Each sleeps until an enemy's step or its own ends
 * that, which is far cheaper than looking on every tick, since few units step in any one.
 */
export class Lookouts {
  private readonly index: SpatialIndex;
  /** The longest sight that any has had. */
  private reach = 0;

  constructor(private readonly game: Game) {
    this.index = new SpatialIndex(game);
  }

  /** True only if no enemy is within the unit's sight, and it will be woken before one is. */
  watch(unit: Unit): boolean {
    const { sightReach } = unit.design;
    if (this.game.spatialIndex.isCalm(unit, sightReach)) return true;
    if (sightReach === 0 || sightReach > LONGEST_WATCH || this.hasEnemyWithin(unit, sightReach)) return false;
    if (unit.get(CLEAR_TO) === 0) this.index.add(unit);
    unit.set(CLEAR_TO, sightReach);
    this.reach = Math.max(this.reach, sightReach);
    return true;
  }

  entered(unit: Unit): void {
    // Only a restored unit comes with a watch.
    if (unit.get(CLEAR_TO) !== 0) this.index.add(unit);
    this.reach = Math.max(this.reach, unit.get(CLEAR_TO));
    this.alertTo(unit);
  }

  /** `x` and `y` are where it was. */
  moved(unit: Unit, x: number, y: number): void {
    if (this.reach === 0) return;
    if (unit.get(CLEAR_TO) !== 0) {
      this.index.move(unit, x, y);
      if (this.hasEnemyWithin(unit, unit.get(CLEAR_TO))) this.relieve(unit);
    }
    this.alertTo(unit);
  }

  relieve(unit: Unit): void {
    if (unit.get(CLEAR_TO) === 0) return;
    unit.set(CLEAR_TO, 0);
    this.index.remove(unit);
    unit.wake();
  }

  private hasEnemyWithin(unit: Unit, reach: number): boolean {
    return this.game.spatialIndex.hasAnyWithin(unit, reach, enemyPlanes(unit.team, ALL_LAYERS));
  }

  private alertTo(mover: Unit): void {
    if (this.reach === 0 || this.game.spatialIndex.isFarFromEnemies(mover)) return;
    const planes = enemyPlanes(mover.team, ALL_LAYERS);
    if (!this.index.hasAnyWithin(mover, this.reach, planes)) return;
    for (const lookout of this.index.within(mover, this.reach, planes, NEVER, HAS_IN_SIGHT)) this.relieve(lookout);
  }
}
