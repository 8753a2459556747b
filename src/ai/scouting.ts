import { isSpotter } from '../modules/roles';
import { type Area, cornerOf, distanceSquared } from '../sim/map/Area';
import { TICKS_PER_SECOND } from '../sim/measures';
import { lowest } from '../sim/support/lowest';
import { countOf, produce } from './production';
import type { OwnUnit, Situation } from './Situation';

/** What it has seen of the enemy's army fades to nothing over this long. */
const MEMORY_TICKS = 240 * TICKS_PER_SECOND;
const SECONDS_BETWEEN_SCOUTS = 90;
/** The enemy's base is worth another look after this long. */
const STALE_TICKS = 30 * TICKS_PER_SECOND;
/** A place one cell further off is as good as one seen this many ticks later. */
const TICKS_PER_CELL = 30;

/** Notes what is in sight now. */
export function observe({ view, mapAnalysis, plans, enemies, profile }: Situation): void {
  mapAnalysis.lookouts.forEach((lookout, index) => {
    plans.lookedAt[index] = view.isVisible(view.map.place(lookout.x, lookout.y))
      ? view.ticks
      : (plans.lookedAt[index] ?? -MEMORY_TICKS);
  });
  for (const [player, start] of mapAnalysis.starts)
    if (view.isVisible(view.map.place(start.x, start.y))) plans.startSeenAt[player] = view.ticks;

  const seen = new Map(
    Object.entries(plans.seenFighters).map(([number, ore]) => [
      Number(number),
      Math.floor(ore * (1 - profile.ticksBetweenThoughts / MEMORY_TICKS)),
    ]),
  );
  const inSight = new Map<number, number>();
  for (const { design } of enemies)
    if (design.can('attack'))
      inSight.set(view.catalogue.numberOf(design), (inSight.get(view.catalogue.numberOf(design)) ?? 0) + design.cost);
  for (const [number, ore] of inSight) seen.set(number, Math.max(ore, seen.get(number) ?? 0));
  plans.seenFighters = Object.fromEntries([...seen].filter(([, ore]) => ore > 0));
}

/** Keeps one unit looking round the map: one made for it if there is such a design, else the fastest fighter. */
export function scout(situation: Situation): void {
  const { plans, own, army, controller, seconds, workers } = situation;
  let unit = own.find(({ id }) => id === plans.scout);
  if (!unit && plans.scout !== undefined) {
    plans.scout = undefined;
    plans.scoutsLost++;
  }
  if (!unit && workers.length > 0 && seconds >= SECONDS_BETWEEN_SCOUTS * (plans.scoutsLost + 0.25)) {
    const design = situation.best(isSpotter, ({ cost, speed, sightReach }) => cost / (speed * sightReach + 1));
    unit = own.find((candidate) => isSpotter(candidate.design));
    if (!design) unit ??= lowest(army, (fighter) => -fighter.design.speed);
    else if (countOf(situation, isSpotter) === 0) produce(situation, design);
    plans.scout = unit?.id;
  }
  const place = unit?.order === 'idle' && placeToLookAt(situation, unit);
  if (unit && place) controller.order('move', [unit], { at: cornerOf(place) });
}

/** An enemy's start that it has not seen lately, or else the nearest stale part of the map. */
export function placeToLookAt({ view, mapAnalysis, plans, opponents }: Situation, unit: OwnUnit): Area | undefined {
  const cellsTo = (area: Area) =>
    mapAnalysis.connects(unit.design.drive, unit, area) ? Math.sqrt(distanceSquared(unit, area)) : Infinity;
  const staleStarts = opponents.filter(
    (player) => view.ticks - (plans.startSeenAt[player] ?? -STALE_TICKS) >= STALE_TICKS,
  );
  const start = lowest(
    staleStarts.flatMap((player) => mapAnalysis.starts.get(player) ?? []),
    cellsTo,
  );
  if (start) return start;
  const index = lowest(
    mapAnalysis.lookouts.keys(),
    (at) => plans.lookedAt[at] + TICKS_PER_CELL * cellsTo(mapAnalysis.lookouts[at]),
  );
  if (index === undefined) return undefined;
  // It counts as seen from now, so one that cannot be got to is not tried again and again.
  plans.lookedAt[index] = view.ticks;
  return mapAnalysis.lookouts[index];
}
