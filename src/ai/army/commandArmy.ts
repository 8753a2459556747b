import { isWithin } from '../../sim/map/Area';
import type { Squad } from '../Plans';
import type { OwnUnit, Situation } from '../Situation';
import { canRelieve, detachGuards, guard, invasions, isGuarded, oddsAtHome } from './defence';
import { detachDrop, drop } from './drops';
import { engage } from './engagement';
import { Force, forceOf, formSquad } from './Force';
import { leadMainArmy } from './mainArmy';
import { rallyPoint } from './march';
import { detachPicket, picket } from './points';
import { detachRaid, raid } from './raids';

/** New units this close to the main army join it. */
const JOINING_CELLS = 22;
/** The reserve sets out after an attack once it is worth this share of it. */
const REINFORCEMENT = 0.25;

const LEADERS: Partial<Record<Squad['role'], (situation: Situation, force: Force) => void>> = {
  main: leadMainArmy,
  guard,
  raid,
  picket,
  drop,
};

/** Shares the army among squads, and gives each its orders. Those in none are the reserve. */
export function commandArmy(situation: Situation): void {
  const { plans, view, army } = situation;
  const { player } = view;
  for (const squad of plans.squads) squad.units = squad.units.filter((id) => view.unit(id)?.player === player);
  plans.squads = plans.squads.filter(({ units }) => units.length > 0);
  if (army.length === 0 && plans.squads.length === 0) return;

  const main = plans.squads.find(({ role }) => role === 'main') ?? formSquad(situation, 'main', []);
  const reserve = reinforce(situation, main);
  const isSpare = main.stance !== 'fight' && !main.goal;
  const free = isSpare ? [...reserve, ...(forceOf(situation, main)?.units ?? [])] : reserve;
  detachGuards(situation, free);
  if (free.length > 0 && situation.of(invasions).length === 0) detachPicket(situation, free);
  if (isSpare) detachRaid(situation, main);
  if (situation.of(invasions).length === 0) detachDrop(situation, free);
  for (const squad of plans.squads) {
    const force = forceOf(situation, squad);
    if (force) LEADERS[squad.role]?.(situation, force);
  }
  leadReserve(situation, main);
}

function reserveOf({ plans, army }: Situation): OwnUnit[] {
  const taken = new Set(plans.squads.flatMap(({ units }) => units));
  return army.filter(({ id }) => !taken.has(id));
}

/** Returns those that stay in the reserve. */
function reinforce(situation: Situation, main: Squad): OwnUnit[] {
  const { mapAnalysis, front } = situation;
  const reserve = reserveOf(situation);
  if (reserve.length === 0) return reserve;
  const force = forceOf(situation, main);
  // Where only some drives can get to the enemy, the rest stay at home.
  const canCross = (unit: OwnUnit) => mapAnalysis.connects(unit.design.drive, unit, front);
  const isSplit = situation.army.some(canCross);
  if (force && isSplit && !force.units.every(canCross)) main.units = force.units.filter(canCross).map(({ id }) => id);
  const joins = (unit: OwnUnit) =>
    (!isSplit || canCross(unit)) && (!force || !main.goal || isWithin(JOINING_CELLS, unit, force.leader));
  if (reserve.some(joins)) main.units = [...main.units, ...reserve.filter(joins).map(({ id }) => id)];
  return reserve.filter((unit) => !joins(unit));
}

/** Defends the base while the army is away, and follows it in groups, since ones and twos are lost for nothing. */
function leadReserve(situation: Situation, main: Squad): void {
  const units = reserveOf(situation);
  if (units.length === 0) return;
  const force = new Force(situation, { role: 'guard', units: [], stance: 'march', since: 0 }, units);
  const invasion = situation
    .of(invasions)
    .find(
      (threat) =>
        !isGuarded(situation, threat) &&
        threat.foes.some((foe) => force.canHit(foe)) &&
        canRelieve(situation, force, threat),
    );
  if (engage(situation, force, situation.of(oddsAtHome))) return;
  if (invasion) return void force.send('attackMove', invasion, units, 4);
  const army = forceOf(situation, main);
  const rally = situation.of(rallyPoint);
  const isOnItsWay = (unit: OwnUnit) =>
    (unit.destination !== undefined && !isWithin(12, unit.destination, rally)) || !isWithin(25, unit, rally);
  const isEnough = army && force.ore >= REINFORCEMENT * army.ore;
  const going =
    army && main.goal && force.canReach(army.leader) ? units.filter((unit) => isEnough || isOnItsWay(unit)) : [];
  if (army) force.send('attackMove', army.leader, going, 10);
  force.send(
    'attackMove',
    rally,
    army && main.goal && going.length > 0 ? units.filter((unit) => !isEnough && !isOnItsWay(unit)) : units,
    3,
  );
}
