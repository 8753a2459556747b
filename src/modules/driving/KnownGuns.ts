import type { Design } from '../../sim/design/Design';
import type { Game } from '../../sim/Game';
import { type Area, gap } from '../../sim/map/Area';
import { ALL_LAYERS, layerBit } from '../../sim/map/Layer';
import { radiusOf, toReach } from '../../sim/measures';
import { UNDER_GUNS, WAS_SHOT } from '../../sim/orders/Order';
import { EXTRA_RANGE, FAILURE } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { Gun } from '../kinds/Gun';
import type { KnownEnemy } from './firingPlace';
import { HiddenGuns } from './HiddenGun';

/** Cells kept between a worker and a gun's reach, since it works beside its errand and may be pushed. */
export const SAFETY_MARGIN = 2;
/** How far from a place it looks for armed units. Buildings count at any range. */
const LOOKOUT = toReach(16);

/** Something that can shoot at a unit, and from how many cells. */
export interface Threat extends KnownEnemy {
  readonly range: number;
  readonly isMobile: boolean;
}

/** The area is copied, so that a search reads one layout of it, and no unit's memory. */
const threatAt = ({ x, y, width, height }: Area, design: Design, victim: Unit, isSeen: boolean, extra = 0): Threat => {
  const range = rangeAgainst(design, victim);
  const { layer, isMobile } = design;
  return { area: { x, y, width, height }, layer, isSeen, range: range && range + extra, isMobile };
};

export const threatOf = (enemy: Unit, victim: Unit, isSeen: boolean): Threat =>
  threatAt(enemy, enemy.design, victim, isSeen, enemy.get(EXTRA_RANGE));

/** Guns have stopped it or driven it off, and it has not got back to its work. */
export const isWary = (unit: Unit): boolean =>
  unit.get(FAILURE) === UNDER_GUNS.code || unit.get(FAILURE) === WAS_SHOT.code;

/** 0 if it has no gun for that layer. */
function rangeAgainst(design: Design, { layer }: Unit): number {
  let range = 0;
  for (const gun of design.modulesOf(Gun)) if (gun.layers & layerBit(layer)) range = Math.max(range, gun.figures.range);
  return range;
}

/** By how many cells an area lies inside the reach of the worst of these; below 0 it is out of reach. */
export const exposureOf = (area: Area, threats: Threat[]): number =>
  exposureAt(area.x, area.y, area, threats, Infinity);

/** The same for a footprint at a cell. It stops at the first threat that passes `bound`, and puts that first for the next cell. */
export function exposureAt(x: number, y: number, { width, height }: Area, threats: Threat[], bound: number): number {
  let exposure = -Infinity;
  // Written out, since `distanceSquared` meets every layout of area and so reads them slowly.
  for (let i = 0; i < threats.length; i++) {
    const threat = threats[i];
    const dx = gap(x, width, threat.area.x, threat.area.width);
    const dy = gap(y, height, threat.area.y, threat.area.height);
    exposure = Math.max(exposure, threat.range - Math.sqrt(dx * dx + dy * dy));
    if (exposure <= bound) continue;
    threats[i] = threats[0];
    threats[0] = threat;
    break;
  }
  return exposure;
}

interface ArmedBuilding {
  readonly area: Area;
  readonly design: Design;
  /** Beyond this it matters to no unit's next step. */
  readonly farReach: number;
}

/** The armed buildings that a team remembers, the armed units that it sees, and those that have shot at it unseen. */
export class KnownGuns {
  private readonly byTeam: { changes: number; armed: ArmedBuilding[] }[] = [];
  private readonly hidden: HiddenGuns;

  constructor(private readonly game: Game) {
    this.hidden = game.cache(HiddenGuns);
  }

  /** Those that may matter to a unit near `area`. */
  near(unit: Unit, area: Area): Threat[] {
    const { catalogue, map, spatialIndex, vision } = this.game;
    const threats = this.buildingsKnownTo(unit.team).map(({ area, design }) => threatAt(area, design, unit, true));
    for (const gun of this.hidden.all) {
      const { from, design, extraRange } = gun.state;
      if (gun.isHeededBy(unit, this.game))
        threats.push(threatAt(map.areaAt(from), catalogue.design(design), unit, false, extraRange));
    }
    for (const enemy of spatialIndex.enemiesWithin(area, LOOKOUT, unit.team, ALL_LAYERS))
      if (enemy.design.isMobile && vision.sees(unit.team, enemy)) threats.push(threatOf(enemy, unit, true));
    return threats.filter(({ range }) => range > 0);
  }

  /** A quick test, which holds on nearly every step of nearly every worker. */
  isFarFromAll(unit: Unit): boolean {
    if (!this.game.spatialIndex.isCalm(unit, LOOKOUT)) return false;
    for (const gun of this.hidden.all) if (gun.isHeededBy(unit, this.game)) return false;
    for (const { area, farReach } of this.buildingsKnownTo(unit.team))
      if (unit.distanceTo(area) < farReach) return false;
    return true;
  }

  isSafe(unit: Unit, area: Area): boolean {
    return exposureOf(area, this.near(unit, area)) <= -SAFETY_MARGIN;
  }

  private buildingsKnownTo(team: number): ArmedBuilding[] {
    const { navigation, sightings, catalogue } = this.game;
    const changes = navigation.knownChanges[team];
    if (this.byTeam[team]?.changes !== changes)
      this.byTeam[team] = {
        changes,
        armed: sightings.of(team).flatMap((area) => {
          const design = catalogue.design(area.design);
          return design.gunReach > 0
            ? { area, design, farReach: toReach(radiusOf(design.gunReach) + SAFETY_MARGIN + 2) }
            : [];
        }),
      };
    return this.byTeam[team].armed;
  }
}
