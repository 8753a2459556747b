import { isFighter } from '../modules/roles';
import { type Area, cellArea, cornerOf, isWithin, middleOf, nearestTo } from '../sim/map/Area';
import { TICKS_PER_SECOND } from '../sim/measures';
import type { SeenUnit } from '../view/SeenUnit';
import { damageRate, oreValue } from './appraisal';
import type { OwnUnit, Situation } from './Situation';
import { placeToLookAt } from './scouting';

/** Enemies this close to a building are a threat to it. */
const GUARDED_CELLS = 11;
const ALARM_TICKS = 3 * TICKS_PER_SECOND;
const DOOR_CELLS = 8;
const BATTLE_CELLS = 14;
const WAVE_GROWTH = 0.4;
/** It falls back from enemies worth this many times its squad. */
const HOPELESS_ODDS = 1.5;

/** Defends first; otherwise gathers until it is strong enough, and attacks. */
export function commandArmy(situation: Situation): void {
  const { army, plans } = situation;
  const threat = findThreat(situation);
  if (!plans.attack && !threat && isReadyToAttack(situation)) {
    plans.attack = { squad: army.map(({ id }) => id), worthAtStart: oreValue(army) };
    plans.attacksMade++;
  }
  const inSquad = new Set(plans.attack?.squad);
  const reserve = army.filter(({ id }) => !inSquad.has(id));
  if (threat && isWorthMeeting(situation, reserve, threat)) send(situation, reserve, threat, 4);
  else if (threat) fallBack(situation, reserve);
  else gather(situation, reserve);
  if (!plans.attack) return;

  const squad = army.filter(({ id }) => inSquad.has(id));
  if (threat && isOutgunned(situation, reserve, threat) && isWithin(3 * BATTLE_CELLS, middleOf(squad), threat))
    plans.attack = undefined;
  else if (!threat && reserve.length > 0 && oreValue(reserve) >= reinforcement(situation, squad))
    plans.attack.squad = army.map(({ id }) => id);
  else pressOn(situation, squad);
}

/** What the reserve must be worth to set out after the squad. If that cannot get to the enemy, anything will help. */
function reinforcement({ profile, mapAnalysis, home, front }: Situation, squad: readonly OwnUnit[]): number {
  return squad.some(({ design }) => mapAnalysis.connects(design.drive, home, front)) ? profile.firstWave / 2 : 0;
}

function findThreat({ enemies, buildings, army, plans, view, home }: Situation): Area | undefined {
  const canBeHit = (enemy: SeenUnit) => army.some(({ design }) => damageRate(design, enemy.design) > 0);
  const isNear = (enemy: SeenUnit) => buildings.some((building) => isWithin(GUARDED_CELLS, building, enemy));
  const intruder = nearestTo(
    home,
    enemies.filter((enemy) => enemy.design.can('attack') && isNear(enemy) && canBeHit(enemy)),
  );
  const { alarm } = plans;
  return intruder ?? (alarm && view.ticks - alarm.tick < ALARM_TICKS ? cellArea(...alarm.at) : undefined);
}

/** Fighters who go out in ones and twos are lost for nothing, so they wait until the enemy is at the door. */
function isWorthMeeting(situation: Situation, reserve: readonly OwnUnit[], threat: Area): boolean {
  const { profile, home, enemies } = situation;
  const isAtTheDoor = enemies.some((enemy) => isFighter(enemy.design) && isWithin(DOOR_CELLS, enemy, home));
  // What it sees may be only the van of the army that it knows of.
  const odds = situation.isOutnumbered ? 0.35 : 0.8;
  return !profile.isShrewd || isAtTheDoor || !isOutgunned(situation, reserve, threat, odds);
}

function isReadyToAttack({ army, profile, plans, seconds, factories, workedFields, view }: Situation): boolean {
  if (!army.some(({ design }) => isFighter(design))) return false;
  if (factories.length === 0) return true;
  if (seconds < profile.peaceSeconds) return false;
  const hasRunDry = workedFields.length === 0 && !plans.settler && view.economy.ore < profile.firstWave / 4;
  return (
    hasRunDry ||
    oreValue(army) >= Math.min(0.8 * profile.armyLimit, profile.firstWave * (1 + WAVE_GROWTH * plans.attacksMade))
  );
}

export function rallyPoint({ mapAnalysis, depots, home, front, isOutnumbered, enemyBuildings }: Situation): Area {
  const post = mapAnalysis.towards(nearestTo(front, depots) ?? home, front, 7);
  const isCovered = enemyBuildings.some((enemy) => enemy.design.can('attack') && isWithin(BATTLE_CELLS, enemy, post));
  return isOutnumbered || isCovered ? mapAnalysis.towards(home, front, 3) : post;
}

function gather(situation: Situation, units: readonly OwnUnit[]): void {
  const rally = rallyPoint(situation);
  const radius = 4 + Math.sqrt(units.length);
  const strays = units.filter((unit) => unit.order === 'idle' && !isWithin(radius, unit, rally));
  situation.controller.order('attackMove', strays, { at: cornerOf(rally) });
}

function fallBack({ mapAnalysis, home, front, controller }: Situation, units: readonly OwnUnit[]): void {
  const exposed = units.filter((unit) => unit.order !== 'move' && !isWithin(DOOR_CELLS, unit, home));
  controller.order('move', exposed, { at: cornerOf(mapAnalysis.towards(home, front, 2)) });
}

/** Leaves alone those already bound for about there, whose routes a new order would only reset. */
function send({ controller }: Situation, units: readonly OwnUnit[], target: Area, slack: number): void {
  const radius = slack + Math.sqrt(units.length);
  const needsOrder = (unit: OwnUnit) =>
    unit.destination ? !isWithin(radius, unit.destination, target) : !isWithin(2, unit, target);
  controller.order('attackMove', units.filter(needsOrder), { at: cornerOf(target) });
}

function isOutgunned({ enemies }: Situation, units: readonly OwnUnit[], spot: Area, odds = 1): boolean {
  const foes = enemies.filter(
    (enemy) => enemy.design.can('attack') && enemy.isFinished && isWithin(BATTLE_CELLS, enemy, spot),
  );
  const turrets = foes.filter(({ design }) => !design.isMobile);
  // A turret is worth about twice its price.
  return oreValue(foes) + oreValue(turrets) > odds * oreValue(units);
}

function pressOn(situation: Situation, squad: readonly OwnUnit[]): void {
  const { plans, profile, controller, factories } = situation;
  const fighters = squad.filter(({ design }) => isFighter(design));
  const leader = nearestTo(middleOf(fighters), fighters);
  const isSpent = oreValue(squad) < (plans.attack?.worthAtStart ?? 0) / 4;
  const isLosing = leader && profile.isShrewd && (isSpent || isOutgunned(situation, squad, leader, HOPELESS_ODDS));
  if (!leader || (isLosing && factories.length > 0)) {
    controller.order('move', squad, { at: cornerOf(rallyPoint(situation)) });
    plans.attack = undefined;
    return;
  }
  const target = findTarget(situation, leader, fighters);
  if (target) send(situation, squad, target, 5);
  else hunt(situation, squad, leader);
}

/** The nearest known building, or with none of those, the nearest unit that the squad can hit. */
function findTarget(
  { enemyBuildings, enemies, mapAnalysis }: Situation,
  leader: OwnUnit,
  fighters: readonly OwnUnit[],
): Area | undefined {
  const drives = [...new Set(fighters.map(({ design }) => design.drive))];
  const canGetTo = (area: Area) => drives.some((drive) => mapAnalysis.connects(drive, leader, area));
  const designs = [...new Set(fighters.map(({ design }) => design))];
  const canBeHit = (enemy: SeenUnit) => designs.some((design) => damageRate(design, enemy.design) > 0);
  return (
    nearestTo(leader, enemyBuildings.filter(canGetTo)) ??
    nearestTo(
      leader,
      enemies.filter((enemy) => canBeHit(enemy) && canGetTo(enemy)),
    )
  );
}

/** With nothing known to attack, the squad goes on to the next unseen place each time that most of it has stopped. */
function hunt(situation: Situation, squad: readonly OwnUnit[], leader: OwnUnit): void {
  if (squad.filter(({ order }) => order === 'idle').length * 2 < squad.length) return;
  const place = placeToLookAt(situation, leader);
  if (place) situation.controller.order('attackMove', squad, { at: cornerOf(place) });
}
