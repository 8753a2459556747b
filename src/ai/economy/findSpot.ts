import type { Design } from '../../sim/design/Design';
import { type Area, distanceSquared, grown, isWithin, ringRound } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { canHitLayer, isArmed, rangeOf } from '../appraisal';
import type { Situation } from '../Situation';
import { keepsWaysOpen } from './keepsWaysOpen';
import { postsFor } from './turretPosts';

/** It looks close by first, however tight the fit, since what stands far off is not defended. */
const RINGS = { near: 7, far: 28 };
/** How much longer than the straight line the way to a near spot may be. */
const DETOUR_CELLS = 8;

/** The nearest spot with a free lane all round it, or failing that any that closes no way, so the AI never walls itself in. */
export function findSpot(
  situation: Situation,
  design: Design,
  near: Area,
  towards: Area,
  margin = design.can('produce') ? 2 : 1,
): Area | undefined {
  const { mapAnalysis, view, buildings, enemyBuildings, front, profile } = situation;
  const taken = [...buildings, ...view.economy.plannedSites().map(({ area }) => area)];
  const isClear = (area: Area, reach: number) => taken.every((other) => distanceSquared(other, area) >= reach);
  const isFactory = design.can('produce');
  const fits = (area: Area) => mapAnalysis.isOpen(area) && isClear(area, 1);
  const hasLane = (area: Area, width: number) => isClear(area, 9) && mapAnalysis.isOpen(grown(area, width));
  const towers = profile.foresight > 0 ? enemyBuildings.filter((one) => canHitLayer(one.design, GROUND)) : [];
  const isGood = (area: Area, exitSide: number) =>
    !towers.some((tower) => isWithin(rangeOf(tower.design) + 1, tower, area)) &&
    mapAnalysis.connects('ground', near, area) &&
    !view.whyNotBuildAt(design, area) &&
    (hasLane(area, isFactory ? 3 : 2) || keepsWaysOpen(mapAnalysis, [...taken, ...enemyBuildings], area, exitSide));
  const nearest = (
    firstRing: number,
    lastRing: number,
    hasRoom: (area: Area) => boolean,
    exitSide = isFactory ? 2 : 1,
  ) => {
    for (let steps = firstRing; steps <= lastRing; steps++) {
      const isDirect = (area: Area) =>
        lastRing > RINGS.near || mapAnalysis.routes.cells('ground', area, near) <= steps + DETOUR_CELLS;
      const spot = ringRound(near, design, steps)
        .filter((area) => hasRoom(area) && isDirect(area))
        // Ties are broken by where the enemy is and not by the compass, so that mirrored starts build alike.
        .sort(
          (a, b) =>
            distanceSquared(a, towards) - distanceSquared(b, towards) ||
            distanceSquared(b, front) - distanceSquared(a, front),
        )
        .find((area) => isGood(area, exitSide));
      if (spot) return spot;
    }
    return undefined;
  };
  const within = (lastRing: number) =>
    nearest(2, lastRing, (area) => hasLane(area, margin)) ??
    nearest(2, lastRing, (area) => mapAnalysis.isOpen(area) && isClear(area, 9)) ??
    nearest(1, lastRing, fits);
  const post = postsFor(situation, design, near, fits).find(
    (area) => mapAnalysis.routes.cells('ground', area, near) <= DETOUR_CELLS + 2 && isGood(area, 1),
  );
  if (post) return post;
  // What cannot shoot stands behind what can, even at a squeeze.
  const isBehind = (area: Area) => distanceSquared(area, front) >= distanceSquared(near, front);
  const sheltered =
    isArmed({ design }) || design.can('depot')
      ? undefined
      : nearest(2, RINGS.near, (area) => isBehind(area) && hasLane(area, 1));
  return (
    sheltered ?? within(RINGS.near) ?? within(RINGS.far) ?? (isFactory ? nearest(1, RINGS.far, fits, 1) : undefined)
  );
}
