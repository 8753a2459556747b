import { cellArea, cornerOf, distanceSquared, isWithin, nearestTo } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { lowest } from '../../sim/support/lowest';
import { threatMap } from '../judgement/ThreatMap';
import type { Field } from '../MapAnalysis';
import type { OwnUnit, Situation } from '../Situation';
import { crewFor } from './workers';

/** Harvesters change fields only when that evens the crews by this much of a full one. */
const UNEVEN_BY = 0.3;

/** Puts idle harvesters back to work, and shares them among the fields that no gun covers. */
export function employWorkers(situation: Situation): void {
  const { workers, workedFields, plans, mapAnalysis, controller, profile } = situation;
  const away = plans.squads.find(({ role }) => role === 'builders')?.units ?? [];
  const harvesters = workers.filter(
    ({ id, design }) => design.can('harvest') && id !== plans.settler?.id && !away.includes(id),
  );
  const idle = harvesters.filter(({ order }) => order === 'idle');
  if (idle.length === 0 && !situation.isDue(profile.takesTurns ? 18 : 3)) return;

  const isSafe = (field: Field) => situation.of(threatMap).at(field, GROUND, -2) === 0;
  const hasDepot = (field: Field) => nearestTo(field, situation.depots)?.isFinished;
  const served = workedFields.filter((field) => hasDepot(field) && isSafe(field));
  const isWorkable = (field: Field) =>
    field.cells.some((cell) => situation.hasOre(cell)) &&
    isSafe(field) &&
    mapAnalysis.connects(harvesters[0].design.drive, harvesters[0], field);
  const far =
    served.length === 0 && idle.length > 0 && nearestTo(situation.home, mapAnalysis.fields.filter(isWorkable));
  const unseen =
    served.length === 0 && !far && plans.gathered === 0 && plans.settler && mapAnalysis.fields.at(plans.settler.field);
  if (unseen) return void controller.order('move', idle, { at: cornerOf(unseen) });
  const crews = new Map<Field, OwnUnit[]>((far ? [far] : served).map((field) => [field, []]));
  const strays: OwnUnit[] = [];
  for (const harvester of harvesters) {
    if (harvester.order !== 'harvest') continue;
    const at = harvester.destination ?? harvester;
    const field = nearestTo(at, crews.keys());
    (field && isWithin(12, field, at) ? (crews.get(field) as OwnUnit[]) : strays).push(harvester);
  }

  const sizeOf = (field: Field) => crews.get(field)?.length ?? 0;
  const fullness = (field: Field) => sizeOf(field) / crewFor(situation, field);
  const emptiest = lowest(crews.keys(), fullness);
  const fullest = lowest(crews.keys(), (field) => -fullness(field));
  if (!emptiest || !fullest) return;
  const depot = nearestTo(emptiest, situation.depots) ?? situation.home;
  const cell = lowest(emptiest.cells, (at) =>
    situation.hasOre(at) ? distanceSquared(cellArea(...at), depot) : Infinity,
  );
  const gap = fullness(fullest) - fullness(emptiest);
  const surplus =
    gap > UNEVEN_BY && fullness(fullest) > 0.8
      ? Math.floor((gap / 2) * Math.min(crewFor(situation, emptiest), crewFor(situation, fullest)))
      : 0;
  const spare = surplus > 0 ? (crews.get(fullest)?.slice(-surplus) ?? []) : [];
  const room = far ? 0 : Math.max(0, crewFor(situation, emptiest) - sizeOf(emptiest) - idle.length);
  if (cell)
    controller.order('harvest', [...idle, ...(strays.length > 0 && room > 0 ? strays.slice(0, room) : spare)], {
      at: cell,
    });
}
