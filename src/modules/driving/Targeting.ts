import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { cellArea, distanceSquared, nearestPlace, overlapping } from '../../sim/map/Area';
import type { Filter } from '../../sim/map/SpatialIndex';
import { radiusOf, TOUCHING, toReach } from '../../sim/measures';
import { NO_WAY } from '../../sim/paths/WalkGrid';
import type { Unit } from '../../sim/unit/Unit';
import { Gun } from '../kinds/Gun';

/** However far a unit sees, it leaves its way by no more than this many cells to reach an enemy. */
const LONGEST_CHARGE = 8;

const BY_DESIGN = new WeakMap<Design, Targeting>();

export const isHarmless = ({ design }: Unit): boolean => !design.isMobile && design.gunReach === 0;

/** What a design's guns, taken together, ask of its engine. */
export class Targeting implements Filter {
  private readonly guns: readonly Gun[];
  readonly layers: number;
  private readonly watchReach: number;

  static of(design: Design): Targeting {
    if (!BY_DESIGN.has(design)) BY_DESIGN.set(design, new Targeting(design));
    return BY_DESIGN.get(design) as Targeting;
  }

  constructor(design: Design) {
    const { gunReach, sightReach } = design;
    this.guns = design.modulesOf(Gun);
    this.layers = design.gunLayers;
    this.watchReach = Math.max(gunReach, Math.min(sightReach, toReach(radiusOf(gunReach) + LONGEST_CHARGE)));
  }

  /** The nearest enemy that a unit on an attack-move should stop for or turn on. */
  nearestFoe(unit: Unit, game: Game): Unit | undefined {
    const { guns } = this;
    if (game.spatialIndex.isCalm(unit, this.watchReach)) return undefined;
    for (let i = 0; i < guns.length; i++) {
      const victim = guns[i].victimOf(unit, game);
      if (victim) return victim;
    }
    return game.spatialIndex.nearestEnemy(unit, this.watchReach, this.layers, this);
  }

  /** Whether all that its guns are shooting at is harmless. */
  isRazing(unit: Unit, game: Game): boolean {
    let isRazing = false;
    for (const gun of this.guns) {
      const victim = gun.victimOf(unit, game);
      if (victim && !isHarmless(victim)) return false;
      isRazing ||= victim !== undefined;
    }
    return isRazing;
  }

  accepts(game: Game, unit: Unit, enemy: Unit): boolean {
    if (!game.vision.sees(unit.team, enemy) || !this.isFreeToFireAt(unit, enemy, game)) return false;
    return this.canHit(unit, enemy, game) || this.placeToCharge(unit, enemy, game) !== 0;
  }

  canHit(unit: Unit, enemy: Unit, game: Game): boolean {
    for (const gun of this.guns) if (gun.canHit(unit, enemy, game)) return true;
    return false;
  }

  /** 0 if no gun can aim at it. */
  reachAgainst(enemy: Unit): number {
    let reach = 0;
    for (const gun of this.guns) if (gun.canAimAt(enemy)) reach = Math.max(reach, gun.reach);
    return reach;
  }

  isTooClose(unit: Unit, enemy: Unit): boolean {
    return this.guns.every((gun) => !gun.canAimAt(enemy) || gun.isTooClose(unit, enemy));
  }

  /**
   * Where to head to bring an enemy into range by a straight walk, or 0. Anything longer could lead
   * out of sight of it, and the unit would turn back and forth for ever.
   */
  placeToCharge(unit: Unit, enemy: Unit, { map, navigation, vision }: Game): number {
    const { grid } = navigation.of(unit.design, unit.team);
    const aim = nearestPlace(map, enemy, unit);
    if (grid.legCost(unit.place, aim) < NO_WAY) return aim;

    const overlaps = overlapping(enemy, unit);
    const reach = vision.lineOfSight.anyAround(unit, enemy) ? 0 : this.reachAgainst(enemy);
    let inRange = 0;
    for (let place = unit.place; ; ) {
      const distance = distanceSquared(cellArea(map.xOf(place), map.yOf(place)), overlaps);
      if (distance <= TOUCHING && enemy.isObstacle) return aim;
      if (inRange === 0 && distance <= reach && place !== unit.place) inRange = place;
      const direction = grid.direction(place, aim);
      if (!grid.canStep(place, direction)) return inRange;
      place += grid.offsets[direction];
    }
  }

  private isFreeToFireAt(unit: Unit, enemy: Unit, game: Game): boolean {
    for (const gun of this.guns)
      if (gun.canAimAt(enemy) && !gun.isHeld(unit, game) && !gun.isTooClose(unit, enemy)) return true;
    return false;
  }
}
