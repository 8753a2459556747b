import { cellArea, distanceSquared, nearestTo } from '../sim/map/Area';
import { lowest } from '../sim/support/lowest';
import type { Field } from './MapAnalysis';
import type { OwnUnit, Situation } from './Situation';

/** A crew is split only when it is this much larger than another. */
const UNEVEN_BY = 3;

/** Puts idle harvesters back to work, and evens out the crews of its fields. */
export function employWorkers(situation: Situation): void {
  const { workers, workedFields, plans, mapAnalysis, controller } = situation;
  const harvesters = workers.filter(
    ({ id, design }) => design.can('harvest') && id !== plans.settler?.id && !plans.raid?.party.includes(id),
  );
  const idle = harvesters.filter(({ order }) => order === 'idle');
  const fields =
    workedFields.length > 0
      ? workedFields
      : mapAnalysis.fields.filter((field) => field.cells.some((cell) => situation.hasOre(cell)));
  const crews = new Map<Field, OwnUnit[]>(fields.map((field) => [field, []]));
  for (const harvester of harvesters) {
    const field = harvester.order === 'harvest' && nearestTo(harvester.destination ?? harvester, fields);
    if (field) crews.get(field)?.push(harvester);
  }

  const sizeOf = (field: Field) => crews.get(field)?.length ?? 0;
  const emptiest = workedFields.length > 0 ? lowest(fields, sizeOf) : nearestTo(situation.home, fields);
  const fullest = lowest(fields, (field) => -sizeOf(field));
  const depot = (emptiest && nearestTo(emptiest, situation.depots)) ?? situation.home;
  const cell = lowest(emptiest?.cells ?? [], (at) =>
    situation.hasOre(at) ? distanceSquared(cellArea(...at), depot) : Infinity,
  );
  if (!emptiest || !fullest || !cell) return;
  // They would only turn back, and go on by themselves once the gun has gone.
  if (situation.enemies.some((enemy) => distanceSquared(enemy, cellArea(...cell)) < enemy.design.gunReach)) return;
  const isUneven = workedFields.length > 1 && sizeOf(fullest) - sizeOf(emptiest) >= UNEVEN_BY;
  const spare = isUneven && situation.plans.settler === undefined ? (crews.get(fullest)?.slice(-1) ?? []) : [];
  controller.order('harvest', [...idle, ...spare], { at: cell });
}
