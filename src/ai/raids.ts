import { isFighter } from '../modules/roles';
import type { Ability } from '../sim/design/Module';
import { type Area, cornerOf, isWithin, nearestTo } from '../sim/map/Area';
import { TICKS_PER_SECOND } from '../sim/measures';
import { lowest } from '../sim/support/lowest';
import { damageRate, oreValue } from './appraisal';
import { rallyPoint } from './army';
import type { OwnUnit, Situation } from './Situation';

const TICKS_BETWEEN_RAIDS = 75 * TICKS_PER_SECOND;
/** A depot this close to a field serves it, and a turret this close covers it. */
const FIELD_CELLS = 11;
const COVERED_CELLS = 8;
const DANGER_CELLS = 10;

/** Sends a few fast fighters after harvesters where there is no turret, and calls them back from anything stronger. */
export function raid(situation: Situation): void {
  const { plans, own, enemies, controller, mapAnalysis, view } = situation;
  if (!plans.raid) return void setOut(situation);
  const { party: ids, field: index } = plans.raid;
  const party = own.filter(({ id }) => ids.includes(id));
  const field = mapAnalysis.fields[index];
  const near = enemies.filter((enemy) => party.some((raider) => isWithin(DANGER_CELLS, raider, enemy)));
  const guards = near.filter(({ design, isFinished }) => isFinished && design.can('attack'));
  const harvesters = near.filter(({ design }) => design.isMobile && design.can('harvest'));
  const isIdle = party.every(({ order }) => order === 'idle');
  const prey = party.length > 0 && nearestTo(party[0], harvesters);

  if (
    oreValue(guards) > 0.7 * oreValue(party) ||
    (isIdle && !prey && party.every((unit) => isWithin(5, unit, field)))
  ) {
    controller.order('move', party, { at: cornerOf(rallyPoint(situation)) });
    plans.raid = undefined;
    plans.nextRaidAt = view.ticks + TICKS_BETWEEN_RAIDS;
  } else if (prey && party.some(({ order }) => order !== 'attack'))
    controller.order('attack', party, { target: prey.id });
  else if (isIdle) controller.order('move', party, { at: cornerOf(field) });
}

function setOut(situation: Situation): void {
  const { plans, profile, army, view, seconds, mapAnalysis, workers, controller } = situation;
  if (plans.attack || view.ticks < plans.nextRaidAt || seconds < profile.peaceSeconds) return;
  if (profile.raiders === 0 || workers.length === 0 || army.length < 2 * profile.raiders) return;
  const outrunsWorkers = ({ design }: OwnUnit) =>
    isFighter(design) && design.speed > workers[0].design.speed && damageRate(design, workers[0].design) > 0;
  const party = army
    .filter(outrunsWorkers)
    .sort((a, b) => b.design.speed - a.design.speed)
    .slice(0, profile.raiders);
  if (party.length === 0) return;

  const has = (ability: Ability, cells: number, field: Area) =>
    situation.enemyBuildings.some((building) => building.design.can(ability) && isWithin(cells, building, field));
  const field = lowest(mapAnalysis.fields, (candidate) => {
    const isOpen = has('depot', FIELD_CELLS, candidate) && !has('attack', COVERED_CELLS, candidate);
    const canGetThere = isOpen && party.every((unit) => mapAnalysis.connects(unit.design.drive, unit, candidate));
    // An outlying field has no factory to defend it.
    return canGetThere && situation.cellsLeft(candidate) > 0
      ? Number(has('produce', FIELD_CELLS, candidate))
      : Infinity;
  });
  if (!field) return;
  plans.raid = { party: party.map(({ id }) => id), field: mapAnalysis.fields.indexOf(field) };
  controller.order('move', party, { at: cornerOf(field) });
}
