import type { Game } from '../../sim/Game';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { type Filter, friendPlanes } from '../../sim/map/SpatialIndex';
import { toReach } from '../../sim/measures';
import { GIVER, IDLE } from '../../sim/orders/Order';
import { FAILURE, GOAL, ORDER, ORDER_GIVER, ORDER_TARGET, STANCE } from '../../sim/unit/cells';
import { hasFiredLately } from '../../sim/unit/lately';
import type { Unit } from '../../sim/unit/Unit';
import { staysDeployed } from '../kinds/Deploy';
import { Gun } from '../kinds/Gun';
import { ATTACK, CEASE_FIRE } from '../parts/attackOrders';
import { canWalkUpTo, firingPlace } from './firingPlace';
import { HiddenGuns } from './HiddenGun';
import { exposureOf, threatOf } from './KnownGuns';
import { refugeFrom } from './keepOutOfReach';
import { isRunDown, isWithinLeash } from './leash';
import { ATTACK_MOVE, MOVE, PATROL } from './moveOrders';
import { ANSWER, BREACH, FLEE, RETURN } from './reflexes';
import { isHarmless, Targeting } from './Targeting';

const EARSHOT = toReach(6);
const MOST_HELPERS = 32;

/** Hold, deploy, a direct order, a goal that it is following and, but for work, cease fire all come before any reflex. */
const isFree = (unit: Unit, game: Game) =>
  unit.design.isMobile &&
  !unit.task.isDirect &&
  (unit.get(GOAL) === 0 || game.orders.overridesGoal(unit)) &&
  (unit.get(STANCE) !== CEASE_FIRE || unit.task.isWork || unit.get(ORDER) === FLEE) &&
  !staysDeployed(unit, game);

/** Shooting at a building that has no gun can wait, and a carrier's launches keep no gun busy. */
const isFiring = (unit: Unit, game: Game) =>
  hasFiredLately(unit, game) && !unit.design.can('launch') && !Targeting.of(unit.design).isRazing(unit, game);

const FREE_TO_FIGHT: Filter = {
  accepts(game, _victim, unit) {
    const order = unit.get(ORDER);
    const isMarching = order === ATTACK_MOVE || order === PATROL || order === RETURN || order === BREACH;
    return (order === IDLE || (isMarching && !isFiring(unit, game))) && unit.design.gunReach > 0 && isFree(unit, game);
  },
};

/** An unarmed unit on a move that nobody ordered, as to a rally point. It goes on as warily as on an attack-move. */
const isStraying = (unit: Unit) =>
  unit.get(ORDER) === MOVE &&
  unit.get(ORDER_GIVER) === GIVER.itself &&
  unit.design.gunReach === 0 &&
  !unit.design.can('carry');

/** Fighters near a unit that is shot at go for the shooter, and a victim that cannot hit back runs. Then all carry on. */
export function answerFire(game: Game, victim: Unit, attacker: Unit): void {
  if (victim.team === attacker.team) return;
  if (isStraying(victim)) game.orders.begin(victim, { kind: ATTACK_MOVE, target: victim.get(ORDER_TARGET), detail: 0 });
  const order = victim.get(ORDER);
  const { isFight, persists } = victim.task;
  if (order === MOVE || (order === ATTACK && victim.design.isMobile)) return;
  if (isFight && isFiring(victim, game)) return;
  const targeting = Targeting.of(victim.design);
  const foe = isFight ? targeting.nearestFoe(victim, game) : undefined;
  if (foe && !isHarmless(foe)) return;
  const planes = friendPlanes(victim.team, ALL_LAYERS);
  for (const unit of game.spatialIndex.within(victim, EARSHOT, planes, MOST_HELPERS, FREE_TO_FIGHT))
    if (unit !== victim) answer(game, unit, attacker);
  const mayFire = victim.get(STANCE) !== CEASE_FIRE;
  if (!isFree(victim, game) || (mayFire && targeting.canHit(victim, attacker, game))) return;
  const isArmedAndFree = FREE_TO_FIGHT.accepts(game, victim, victim);
  if (isArmedAndFree && answer(game, victim, attacker)) return;
  // One that is answering already is left to it, and one that has a building to raze is of more use there.
  const isHelpless = isFight && !foe && (isArmedAndFree || targeting.reachAgainst(attacker) === 0);
  if (order === IDLE || order === FLEE || persists || isHelpless) runFrom(game, victim, attacker);
}

/** For a unit whose answer has brought it no target. If the shooter is still there and out of its reach, it runs. */
export function giveUpAnswer(game: Game, unit: Unit, shooter: Unit): void {
  const isExposed = shooter.isOnMap && exposureOf(unit, [threatOf(shooter, unit, false)]) >= 0;
  if (isExposed && isFree(unit, game) && placeToAnswer(game, unit, shooter) === 0) runFrom(game, unit, shooter);
}

/** Returns false if it could not hit the attacker from anywhere that it can get to. */
function answer(game: Game, unit: Unit, attacker: Unit): boolean {
  const guns = unit.design.modulesOf(Gun).filter((gun) => gun.canAimAt(attacker) && !gun.isTooClose(unit, attacker));
  if (guns.length === 0) return false;
  if (guns.every((gun) => gun.isHeld(unit, game)) || Targeting.of(unit.design).canHit(unit, attacker, game))
    return true;
  const place = placeToAnswer(game, unit, attacker);
  if (place !== 0 && place !== unit.place) goFor(game, unit, attacker, place);
  return place !== 0;
}

/** With no search left in this tick it stays where it is, until the next hit. */
function placeToAnswer(game: Game, unit: Unit, attacker: Unit): number {
  if (canWalkUpTo(game, unit, attacker) && isWithinLeash(game, unit, attacker)) return attacker.place;
  if (game.navigation.budget.left <= 0) return unit.place;
  return firingPlace(game, unit, threatOf(attacker, unit, game.vision.sees(unit.team, attacker)));
}

/** An idle unit goes back afterwards to where it stood. */
function goFor(game: Game, unit: Unit, enemy: Unit, place: number): void {
  if (unit.get(ORDER) === IDLE) game.orders.begin(unit, { kind: RETURN, target: unit.place, detail: 0 });
  game.orders.interrupt(unit, { kind: ANSWER, target: place, detail: enemy.id });
}

function runFrom(game: Game, unit: Unit, attacker: Unit): void {
  const { orders } = game;
  // Only buildings are remembered otherwise, and running away loses sight of the rest.
  if (attacker.isOnMap && (attacker.design.isMobile || !game.vision.sees(unit.team, attacker)))
    game.cache(HiddenGuns).note(unit.team, attacker);
  const refuge = refugeFrom(game, unit, attacker);
  if (refuge === 0) return;
  // Work that keeps its logic waiting does so through the flight too.
  const giver = orders.overridesGoal(unit) ? unit.get(ORDER_GIVER) : GIVER.itself;
  const lack = unit.get(ORDER) === IDLE || unit.get(ORDER) === FLEE ? unit.get(FAILURE) : 0;
  orders.interrupt(unit, { kind: FLEE, target: refuge, detail: 0, giver });
  // An idle harvester waits for what its failure names.
  unit.set(FAILURE, lack);
  // The post that it has been driven from is not worth going back to.
  if (orders.nextTask(unit).code === RETURN) orders.drop(unit, 1);
  if (isRunDown(game, unit) && attacker.isOnMap && FREE_TO_FIGHT.accepts(game, unit, attacker))
    goFor(game, attacker, unit, refuge);
}
