import type { Design } from '../../sim/design/Design';
import type { Ability } from '../../sim/design/Module';
import { type Area, isWithin, nearestTo } from '../../sim/map/Area';
import { GROUND } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { lowest } from '../../sim/support/lowest';
import { canHitLayer, isArmed, oreValue, roleOf } from '../appraisal';
import { countOf, produce } from '../economy/production';
import { knownFoes } from '../judgement/intel';
import { estimateOdds } from '../judgement/matchups';
import { shortfall } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import type { Field } from '../MapAnalysis';
import type { Squad } from '../Plans';
import { cellsBetween } from '../Routes';
import type { Situation } from '../Situation';
import { invasions } from './defence';
import { refugeOf } from './engagement';
import { disband, type Force, forceOf, formSquad } from './Force';

const TICKS_BETWEEN_RAIDS = 45 * TICKS_PER_SECOND;
/** A depot this close to a field serves it. */
const FIELD_CELLS = 11;
const EARLY_SECONDS = 65;
/** Until a raid is this old, it waits at a field for harvesters that have hidden. */
const PATIENT_SECONDS = 40;
const ODDS_NEEDED = 1.6;
/** A raid passes no guns that are worth more than this share of it. */
const BEARABLE = 0.4;

/** The enemy's field that a party can get to with the least to fear, if any is safe enough. */
export function openField(situation: Situation, design: Design, from: Area, bearable: number): Field | undefined {
  const { mapAnalysis, enemyBuildings } = situation;
  const threats = situation.of(threatMap);
  const has = (ability: Ability, field: Area) =>
    enemyBuildings.some((building) => building.design.can(ability) && isWithin(FIELD_CELLS, building, field));
  return lowest(mapAnalysis.fields, (field) => {
    if (!has('depot', field) || situation.cellsLeft(field) === 0 || !mapAnalysis.connects(design.drive, from, field))
      return Infinity;
    // An outlying field has no factory to defend it.
    return threats.detour(design, from, field, bearable) ? Number(has('produce', field)) : Infinity;
  });
}

/** Sends a few of the fastest after harvesters while the army waits. */
export function detachRaid(situation: Situation, main: Squad): void {
  const { plans, profile, view, seconds, workers } = situation;
  if (view.ticks < plans.nextRaidAt || seconds < profile.peaceSeconds || profile.raiders === 0 || workers.length === 0)
    return;
  if (main.units.length < 2 * profile.raiders || plans.squads.some(({ role }) => role === 'raid')) return;
  plans.nextRaidAt = view.ticks + TICKS_BETWEEN_RAIDS / 8;
  const fast = (forceOf(situation, main)?.units ?? [])
    .filter(({ design }) => design.speed > workers[0].design.speed && canHitLayer(design, GROUND))
    .sort((a, b) => b.design.speed - a.design.speed);
  const party = fast.filter(({ design }) => design.drive === fast[0].design.drive).slice(0, profile.raiders);
  const field =
    party.length > 0 &&
    situation.of(shortfall) < -oreValue(party) &&
    openField(situation, party[0].design, party[0], BEARABLE * oreValue(party));
  if (field) formSquad(situation, 'raid', party, field);
}

/** An enemy who opens with nothing but workers is sent one cheap, fast fighter. */
export function raidEarly(situation: Situation): void {
  const { plans, profile, seconds, workers, army, buildings, mapAnalysis, home, front, view } = situation;
  if (profile.earlyRaidCells === 0 || plans.nextRaidAt > 0 || seconds > EARLY_SECONDS || workers.length === 0) return;
  const cells = mapAnalysis.routes.cells('ground', home, front);
  const isCovered = buildings.some(
    (one) => one.isFinished && (isArmed(one) || (one.design.can('produce') && one !== home)),
  );
  const field = nearestTo(front, mapAnalysis.fields);
  if (!field || !isCovered || cells > profile.earlyRaidCells || situation.of(knownFoes).length > 0) return;
  const suits = (design: Design) =>
    roleOf(design) === 'fighter' &&
    design.can('attack') &&
    canHitLayer(design, GROUND) &&
    design.speed > workers[0].design.speed &&
    mapAnalysis.connects(design.drive, home, field);
  const raider = army.find(({ design }) => suits(design));
  const design = situation.best(suits);
  if (raider) {
    formSquad(situation, 'raid', [raider], field);
    plans.nextRaidAt = view.ticks + TICKS_BETWEEN_RAIDS;
  } else if (design && countOf(situation, suits) === 0) produce(situation, design);
}

/** Goes round the guns that it knows of, kills harvesters, and leaves before anything stronger. */
export function raid(situation: Situation, force: Force): void {
  const { plans, enemies, controller, view } = situation;
  const { squad, leader, units } = force;
  const field = squad.goal ?? leader;
  const threats = situation.of(threatMap);
  const guards = threats.foesAt(leader, 1).filter(({ design }) => canHitLayer(design, leader.design.layer));
  const near = enemies.filter((enemy) => isWithin(10, leader, enemy) && force.canHit(enemy));
  const prey =
    nearestTo(
      leader,
      near.filter(({ design }) => roleOf(design) === 'worker'),
    ) ??
    (isWithin(FIELD_CELLS, leader, field)
      ? near.find(({ design }) => design.can('depot') && !design.can('produce'))
      : undefined);
  const via =
    prey ??
    (isWithin(4, leader, field) && force.seconds > PATIENT_SECONDS
      ? undefined
      : threats.detour(leader.design, leader, field, BEARABLE * force.ore));
  if (!via || (guards.length > 0 && estimateOdds(situation, units, guards) < ODDS_NEEDED)) force.take('withdraw');

  // The army needs it back for an invasion that it is nearer to than to its goal.
  const invasion = situation.of(invasions).at(0);
  if (invasion && oreValue(invasion.foes) > force.ore && cellsBetween(leader, invasion) < cellsBetween(leader, field))
    return void disband(squad);
  // Those that were flown in and cannot walk home fight on as the main army.
  if (squad.stance === 'withdraw' && !force.canReach(situation.home)) disband(squad);
  else if (squad.stance === 'withdraw') {
    force.send('move', refugeOf(situation));
    if (force.seconds < 8) return;
    disband(squad);
    plans.nextRaidAt = view.ticks + TICKS_BETWEEN_RAIDS;
  } else if (guards.length > 0) force.send('attackMove', nearestTo(leader, guards) as Area);
  else if (!prey) force.send('move', via as Area);
  else if (units.some(({ order }) => order !== 'attack')) controller.order('attack', units, { target: prey.id });
}
