import { cornerOf, isWithin, nearestTo } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { sumOf } from '../appraisal';
import { isEnemyNear, shortfall } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { Field } from '../MapAnalysis';
import type { OwnUnit, Situation } from '../Situation';
import { isBuilding } from './construction';
import { findSpot } from './findSpot';
import { seatsAtFields, workerLimit } from './workers';

/** With fewer cells of ore than this at its depots, it needs a new field whatever the time. */
const LOW_ORE_CELLS = 14;
const SETTLING_TICKS = 90 * TICKS_PER_SECOND;
const RETRY_TICKS = 40 * TICKS_PER_SECOND;
/** It goes to a field that it does not yet need only with this much more army than it must have. */
const SPARE_ORE = 100;
const ENEMY_CELLS = 14;

/** Goes to one new field at a time, before those that it has are full or dry. */
export function expand(situation: Situation): void {
  const { plans, mapAnalysis, view, controller, workers } = situation;
  if (!plans.settler && !wantsField(situation)) return;
  const depot = situation.best((design) => isBuilding(design) && design.can('depot'));
  if (!depot) return;
  if (!plans.settler) {
    const free = workers.filter(
      ({ design, order }) => design.can('build') && (order === 'harvest' || order === 'idle'),
    );
    const field = free.length > 0 && chooseField(situation, free[0]);
    const settler = field && nearestTo(field, free);
    if (!field || !settler) return;
    plans.settler = { id: settler.id, field: mapAnalysis.fields.indexOf(field), since: view.ticks };
    controller.order('move', [settler], { at: cornerOf(field) });
    return;
  }

  const { id, field: index, since } = plans.settler;
  const field = mapAnalysis.fields.at(index);
  const settler = workers.find((worker) => worker.id === id);
  const giveUp = (ticks: number) => {
    plans.fieldShunnedUntil[index] = view.ticks + ticks;
    plans.settler = undefined;
  };
  if (!field || !settler || situation.isServed(field) || view.ticks > since + SETTLING_TICKS) giveUp(RETRY_TICKS);
  else if (situation.of(threatMap).at(field, GROUND) > 0 || situation.cellsLeft(field) === 0) {
    controller.order('stop', [settler], {});
    giveUp(RETRY_TICKS / 2);
  } else if (settler.order === 'build') return;
  else if (!isWithin(16, settler, field))
    return void (situation.workedFields.length === 0 && situation.spend(depot.cost));
  else if (situation.spend(depot.cost) && (isWithin(4, settler, field) || settler.order !== 'move')) {
    const spot = findSpot(situation, depot, field, field);
    if (spot) controller.order('build', [settler], { design: depot.id, at: cornerOf(spot) });
    else giveUp(SETTLING_TICKS);
  }
}

function wantsField(situation: Situation): boolean {
  const { workedFields, profile, seconds, workers, factories } = situation;
  if (workedFields.length === 0) return true;
  const cellsLeft = sumOf(workedFields, (field) => situation.cellsLeft(field));
  const canWait = profile.foresight > 0 && cellsLeft >= LOW_ORE_CELLS / 2;
  if (canWait && situation.of(isEnemyNear) && situation.of(shortfall) > -SPARE_ORE) return false;
  if (cellsLeft < LOW_ORE_CELLS && (factories.length > 1 || (seconds > 30 && cellsLeft < LOW_ORE_CELLS / 2)))
    return true;
  const seats = situation.of(seatsAtFields);
  const isCrowded = seats < 0.85 * situation.of(workerLimit) && workers.length + 1 >= seats;
  return (
    isCrowded &&
    factories.length > 1 &&
    seconds >= profile.expandsAt * workedFields.length &&
    (seats < 0.7 * workers.length || situation.of(shortfall) < -SPARE_ORE)
  );
}

/** Near home and far from the enemy, by the way there, with no gun on that way. */
function chooseField(situation: Situation, builder: OwnUnit): Field | undefined {
  const { mapAnalysis, view, plans, home, front, enemyBuildings } = situation;
  const { fields, routes, starts } = mapAnalysis;
  const threats = situation.of(threatMap);
  const { drive } = builder.design;
  const enemies = [...enemyBuildings, ...situation.opponents.flatMap((player) => starts.get(player) ?? [])];
  const remoteness = (field: Field) => 2 * routes.cells(drive, field, home) - routes.cells(drive, field, front);
  const isOpen = (field: Field, index: number) =>
    view.ticks >= (plans.fieldShunnedUntil[index] ?? 0) &&
    !situation.isServed(field) &&
    !enemies.some((enemy) => isWithin(ENEMY_CELLS, enemy, field)) &&
    situation.cellsLeft(field) >= 4 &&
    mapAnalysis.connects(drive, builder, field);
  return fields
    .filter(isOpen)
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, 4)
    .find((field) => threats.at(field, GROUND) + threats.onWay(builder.design, field, home) === 0);
}
