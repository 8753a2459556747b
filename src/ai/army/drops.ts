import { transport } from '../../modules/kinds/Transport';
import type { Design } from '../../sim/design/Design';
import { isWithin } from '../../sim/map/Area';
import { AIR, GROUND } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { canHitLayer, oreValue, roleOf } from '../appraisal';
import { countOf, produce } from '../economy/production';
import { isOutnumbered } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { OwnUnit, Situation } from '../Situation';
import { refugeOf } from './engagement';
import { type Force, formSquad } from './Force';
import { openField } from './raids';

const TICKS_BETWEEN_DROPS = 60 * TICKS_PER_SECOND;
const BOARDING_SECONDS = 20;
/** It spares no drop from an army of fewer than this many loads. */
const LEAST_LOADS = 3;
/** Ore's worth of guns that a transport will fly past. */
const BEARABLE = 60;

const isCarrier = (design: Design) => roleOf(design) === 'carrier' && design.layer === AIR;
const capacityOf = ({ definition }: Design) =>
  Number(definition.parts.find(({ module }) => module.kind === transport.name)?.module.figures.capacity ?? 0);

/** Flies slow fighters to a field that the enemy has left open, or over what they cannot cross. */
export function detachDrop(situation: Situation, free: readonly OwnUnit[]): void {
  const { plans, view, profile, own, home, front, mapAnalysis } = situation;
  if (profile.foresight === 0 || profile.raiders === 0 || view.ticks < plans.nextDropAt) return;
  if (plans.squads.some(({ role }) => role === 'drop')) return;
  plans.nextDropAt = view.ticks + TICKS_BETWEEN_DROPS / 10;
  const design = situation.best(isCarrier);
  if (!design || isOutnumbered(situation)) return;
  const able = free.filter(
    ({ design, width, height }) => design.layer === GROUND && width * height === 1 && canHitLayer(design, GROUND),
  );
  const isStranded = able.length > 0 && !able.some((unit) => mapAnalysis.connects(unit.design.drive, unit, front));
  if (able.length < (isStranded ? 1 : LEAST_LOADS) * capacityOf(design)) return;
  const party = able.slice(-capacityOf(design));
  const field = openField(situation, design, home, BEARABLE);
  if (!field || situation.of(threatMap).at(field, GROUND) > oreValue(party) / 2) return;
  const carrier = own.find((unit) => isCarrier(unit.design));
  if (carrier) formSquad(situation, 'drop', [carrier, ...party], field);
  else if (countOf(situation, isCarrier) === 0 && !produce(situation, design)) plans.nextDropAt = view.ticks;
}

/** It boards on the march, flies in to fight, and withdraws if the way closes. Once set down, it is a raid. */
export function drop(situation: Situation, force: Force): void {
  const { controller, plans, view } = situation;
  const { squad, units } = force;
  const carrier = units.find(({ design }) => isCarrier(design));
  const afoot = units.filter((unit) => unit !== carrier);
  const isLaden = squad.units.length > units.length;
  const refuge = refugeOf(situation);
  if (carrier && squad.stance === 'march') {
    controller.order(
      'board',
      afoot.filter(({ order }) => order !== 'board'),
      { target: carrier.id },
    );
    if (afoot.length > 0 && force.seconds < BOARDING_SECONDS) return;
    squad.units = squad.units.filter((id) => !afoot.some((unit) => unit.id === id));
    controller.order('stop', afoot, {});
    force.take('fight');
  } else if (carrier && isLaden) {
    const via = squad.goal && situation.of(threatMap).detour(carrier.design, carrier, squad.goal, BEARABLE);
    const isThere = isWithin(4, carrier, (squad.stance === 'fight' && squad.goal) || refuge);
    if (!via && !isThere) force.take('withdraw');
    if (isThere || carrier.hp < carrier.design.hp / 3) controller.order('unload', [carrier], {});
    else force.send('move', (squad.stance === 'fight' && via) || refuge, [carrier], 0);
  } else {
    plans.nextDropAt = view.ticks + TICKS_BETWEEN_DROPS;
    squad.units = squad.stance === 'fight' ? afoot.map(({ id }) => id) : [];
    squad.role = 'raid';
    force.take('march');
    if (carrier) force.send('move', refuge, [carrier]);
  }
}
