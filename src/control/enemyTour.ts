import { hasBlast } from '../modules/economy/sites';
import type { Design } from '../sim/design/Design';
import { type Area, distanceSquared, grown } from '../sim/map/Area';
import { GROUND } from '../sim/map/Layer';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';
import { isSoldier } from './Selector';

/** Armed enemies are added up in squares of this side, each with those round it. */
const SQUARE = 5;
/** Several that together cost this share of the player's army are a force, and not scouts or strays. */
const FORCE_SHARE = 1 / 5;
/** One that costs this much is no scout, even alone. */
const GIANT_PRICE = 250;

const priceOf = (units: readonly SeenUnit[]) => units.reduce((sum, { design }) => sum + design.cost, 0);

/**
 * Where the enemy is, what matters most first and the nearest of equals: a force in the field or a raid, then buildings,
 * or where the enemy began if none is known, and then the rest. Places are copied, or they would lead into the fog.
 */
export function enemyTour(view: PlayerView, cursor: Area): Area[] {
  const enemies = view.units().filter((unit) => view.isEnemy(unit));
  const isFighting = fightersAmong(view, enemies);
  const seen = new Set(enemies.map(({ id }) => id));
  const remembered = view.rememberedBuildings().filter(({ id }) => !seen.has(id));
  const rankOf = ({ isMobile, layer }: Design) => (!isMobile && layer === GROUND ? 1 : 3);
  const stops = [
    ...enemies.map((unit) => ({ area: grown(unit, 0), rank: isFighting(unit) ? 0 : rankOf(unit.design) })),
    ...remembered.map((building) => ({ area: grown(building, 0), rank: rankOf(building.design) })),
  ];
  // The map's preview shows them, so they are no secret.
  for (const { number, out, start } of view.players) {
    const isWanted = view.isEnemy({ player: number }) && !out && start !== 0;
    if (isWanted && (stops.length === 0 || !view.knownTerrain(start)))
      stops.push({ area: view.map.areaAt(start), rank: 2 });
  }
  return stops
    .sort((a, b) => a.rank - b.rank || distanceSquared(a.area, cursor) - distanceSquared(b.area, cursor))
    .map(({ area }) => area);
}

function fightersAmong(view: PlayerView, enemies: readonly SeenUnit[]): (unit: SeenUnit) => boolean {
  const isArmed = ({ design }: SeenUnit) => design.isMobile && (design.gunReach > 0 || hasBlast(design));
  const squareOf = ({ x, y }: Area) => Math.floor(x / SQUARE) + 1024 * Math.floor(y / SQUARE);
  const prices = new Map<number, number>();
  for (const unit of enemies.filter(isArmed))
    for (const row of [-1024, 0, 1024])
      for (const square of [-1, 0, 1].map((column) => squareOf(unit) + row + column))
        prices.set(square, (prices.get(square) ?? 0) + unit.design.cost);
  const own = view.ownUnits();
  const least = FORCE_SHARE * priceOf(own.filter(isSoldier));
  const victims = own.filter((unit) => !isSoldier(unit) && unit.isFinished && unit.hp < unit.maxHp);
  return (unit) => {
    if (!isArmed(unit)) return false;
    const price = prices.get(squareOf(unit)) ?? 0;
    const isForce = price >= least && (price > unit.design.cost || price >= GIANT_PRICE);
    return isForce || victims.some((victim) => distanceSquared(victim, unit) <= unit.design.gunReach);
  };
}
