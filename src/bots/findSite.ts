import type { Design } from '../sim/design/Design';
import { type Area, cellArea, distanceSquared, grown, ringRound } from '../sim/map/Area';
import type { PlayerView } from '../view/PlayerView';
import type { SiteQuestion } from './Bot';

/** In cells, from the place that was asked about. */
const SEARCH_RADIUS = 20;

/**
 * Where a building fits nearest to a place, by what the player knows, or else why it does not fit there. `gap` cells
 * round it must be fit to build on too, so that it shuts no way. It keeps clear of the areas that are `taken`.
 */
export function findSite(
  view: PlayerView,
  design: Design,
  { near: [x, y], gap = 1 }: SiteQuestion,
  taken: readonly Area[],
): Area | string {
  const { width, height } = design;
  const whyNot = (area: Area) => {
    const room = grown(area, gap);
    const isTaken = taken.some((other) => distanceSquared(other, room) === 0);
    return isTaken ? 'It was given as the answer to another question' : view.whyNotBuildAt(design, room);
  };
  const wanted = { x, y, width, height };
  const reason = whyNot(wanted);
  if (!reason) return wanted;
  const corner = cellArea(x, y);
  for (let steps = 1; steps <= SEARCH_RADIUS; steps++) {
    const ring = ringRound(corner, corner, steps).sort(
      (a, b) => distanceSquared(a, corner) - distanceSquared(b, corner),
    );
    const site = ring.map((cell) => ({ ...cell, width, height })).find((area) => !whyNot(area));
    if (site) return site;
  }
  return `It fits nowhere that you know of within ${SEARCH_RADIUS} cells. At that place: ${reason}`;
}
