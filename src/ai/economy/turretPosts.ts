import type { Design } from '../../sim/design/Design';
import { type Area, distanceSquared, isWithin, middleOf, nearestTo, ringRound } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { canHitLayer, rangeOf, someOf, sumOf } from '../appraisal';
import { expectedArmy, type Foe, rivalArmy } from '../judgement/intel';
import { GUARDING_CELLS } from '../judgement/safety';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';

const CELL = { width: 1, height: 1 };
const RINGS = [1, 2, 3, 4];
/** A turret close to its depot is mended by it, and is hard to surround. */
const PER_CELL = 0.04;
const RUSHED_CELLS = 18;
const MOST_TRIED = 24;
const MOST_BUILDINGS = 4;
/** A place that is this many cells further for the enemy than the nearest matters half as much. */
const HALVING_CELLS = 5;
/** What it is worth to cover a place again, and to cover one from which workers can be shot. */
const WORTH = { again: 0.6, workers: 0.7 };

/** The best sites by a depot for a turret against the ground, the best first. None if it is no such turret, or cannot choose. */
export function postsFor(situation: Situation, turret: Design, depot: Area, fits: (site: Area) => boolean): Area[] {
  const { profile, army, front } = situation;
  if (profile.foresight === 0 || !canHitLayer(turret, GROUND)) return [];
  const rusher = army.length === 0 ? nearestTo(depot, situation.of(rivalArmy)) : undefined;
  const scoreOf =
    rusher && isWithin(RUSHED_CELLS, rusher, depot)
      ? shelterOf(situation, turret, depot, rusher)
      : coverageOf(situation, turret, depot);
  return RINGS.flatMap((steps) => ringRound(depot, turret, steps))
    .filter(fits)
    .map((site) => ({ site, score: scoreOf(site) - PER_CELL * cellsBetween(site, depot) }))
    .sort((a, b) => b.score - a.score || distanceSquared(a.site, front) - distanceSquared(b.site, front))
    .slice(0, MOST_TRIED)
    .map(({ site }) => site);
}

/** With no army to hold a rusher off, a turret must reach where that will stop to shoot, and be out of its way until it is finished. */
function shelterOf(
  { workers, mapAnalysis }: Situation,
  turret: Design,
  depot: Area,
  rusher: Foe,
): (site: Area) => number {
  const range = rangeOf(rusher.design);
  const stop = mapAnalysis.routes.straightOn(depot, rusher, range + depot.width / 2);
  const crew = middleOf(workers);
  const room = (site: Area) => cellsBetween(site, stop);
  return (site) =>
    2 * Math.min(room(site), Math.max(range + 1, depot.width)) -
    4 * Math.max(0, room(site) + 0.5 - rangeOf(turret)) -
    cellsBetween(site, depot) -
    cellsBetween(site, crew) / 2;
}

/** Scores the sites for a turret by the places that it would cover, of those from which the enemy could shoot at a base. */
function coverageOf(situation: Situation, turret: Design, depot: Area): (site: Area) => number {
  const { mapAnalysis, buildings, workedFields, front } = situation;
  const usualRange = sumOf(situation.of(expectedArmy), ({ design, share }) => share * rangeOf(design));
  const range = Math.round(Math.min(rangeOf(turret) - 1, Math.max(usualRange, rangeOf(turret) - 2)));
  const near = buildings.filter((building) => isWithin(GUARDING_CELLS, building, depot));
  const guards = near.filter(({ design }) => canHitLayer(design, GROUND));
  const placesRound = (asset: Area, cells: number, worth: number) => {
    const places = [cells, cells - 1, cells - 2]
      .flatMap((steps) => ringRound(asset, CELL, steps))
      .filter((area) => isWithin(cells, area, asset) && !isWithin(cells - 1, area, asset))
      .filter(({ x, y }) => mapAnalysis.isWalkable(x, y))
      .map((area) => ({ area, way: mapAnalysis.routes.cells('ground', area, front) }));
    const shortest = Math.min(...places.map(({ way }) => way));
    const likelihood = (way: number) =>
      1 / (1 + ((way - shortest) / HALVING_CELLS) * ((way - shortest) / HALVING_CELLS));
    const total = sumOf(places, ({ way }) => likelihood(way));
    const isCovered = (area: Area) => guards.some((guard) => distanceSquared(guard, area) <= guard.design.gunReach);
    return places.map(({ area, way }) => ({
      area,
      weight: ((worth * likelihood(way)) / total) * (isCovered(area) ? WORTH.again : 1),
    }));
  };
  const factories = near.filter((building) => building !== depot && building.design.can('produce'));
  const ore = workedFields.filter((field) => isWithin(GUARDING_CELLS, field, depot));
  const places = [
    ...placesRound(depot, range, 1),
    ...someOf(factories, MOST_BUILDINGS).flatMap((factory) => placesRound(factory, range, 0.5 / factories.length)),
    ...ore.flatMap((field) => placesRound(field, range - 1, WORTH.workers / ore.length)),
  ];
  return (site) => sumOf(places, ({ area, weight }) => (distanceSquared(site, area) <= turret.gunReach ? weight : 0));
}
