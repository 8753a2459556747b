import type { Game } from '../../sim/Game';
import { distanceSquared } from '../../sim/map/Area';
import { ALL_LAYERS } from '../../sim/map/Layer';
import { type Filter, friendPlanes } from '../../sim/map/SpatialIndex';
import { toReach } from '../../sim/measures';
import { GIVER, IDLE } from '../../sim/orders/Order';
import { GOAL, ORDER, ORDER_GIVER, STANCE } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { staysDeployed } from '../kinds/Deploy';
import { ATTACK, CEASE_FIRE, Gun } from '../kinds/Gun';
import { hasFiredLately } from '../parts/combat';
import { HiddenGuns } from './HiddenGun';
import { refugeFrom } from './keepOutOfReach';
import { ATTACK_MOVE, MOVE, PATROL } from './moveOrders';
import { ANSWER, FLEE, RETURN } from './reflexes';
import { Targeting } from './Targeting';

const EARSHOT = toReach(6);
const MOST_HELPERS = 32;

/** Hold, deploy, cease fire, a direct order and a goal that it is following all come before any reflex. */
const isFree = (unit: Unit, game: Game) =>
  unit.design.isMobile &&
  !unit.task.isDirect &&
  (unit.get(GOAL) === 0 || game.orders.overridesGoal(unit)) &&
  unit.get(STANCE) !== CEASE_FIRE &&
  !staysDeployed(unit, game);

const FREE_TO_FIGHT: Filter = {
  accepts(game, _victim, unit) {
    const order = unit.get(ORDER);
    const isMarching = (order === ATTACK_MOVE || order === PATROL || order === RETURN) && !hasFiredLately(unit, game);
    return (order === IDLE || isMarching) && unit.design.gunReach > 0 && isFree(unit, game);
  },
};

/** Fighters near a unit that is shot at go for the shooter, and a victim that cannot hit back runs. Then all carry on. */
export function answerFire(game: Game, victim: Unit, attacker: Unit): void {
  const order = victim.get(ORDER);
  if (victim.team === attacker.team || order === MOVE || order === ATTACK) return;
  const targeting = Targeting.of(victim.design);
  if (victim.task.isFight && (hasFiredLately(victim, game) || targeting.nearestFoe(victim, game))) return;

  const planes = friendPlanes(victim.team, ALL_LAYERS);
  for (const unit of game.spatialIndex.within(victim, EARSHOT, planes, MOST_HELPERS, FREE_TO_FIGHT))
    if (unit !== victim) answer(game, unit, attacker);
  if (!isFree(victim, game) || targeting.canHit(victim, attacker, game)) return;
  if (FREE_TO_FIGHT.accepts(game, victim, victim) && answer(game, victim, attacker)) return;
  const isHelpless = victim.task.isFight && targeting.reachAgainst(attacker) === 0;
  if (order === IDLE || order === FLEE || victim.task.persists || isHelpless) flee(game, victim, attacker);
}

/** Returns false if it could not hit the attacker from anywhere that it can get to. */
function answer(game: Game, unit: Unit, attacker: Unit): boolean {
  const guns = unit.design.modulesOf(Gun).filter((gun) => gun.canAimAt(attacker) && !gun.isTooClose(unit, attacker));
  if (guns.length === 0) return false;
  if (guns.every((gun) => gun.isHeld(unit, game)) || Targeting.of(unit.design).canHit(unit, attacker, game))
    return true;
  const pathfinder = game.navigation.of(unit.design, unit.team);
  if (!pathfinder.canReach(unit.place, attacker.place) && !pathfinder.canTouch(unit.place, attacker)) {
    const shore = game.map.areaAt(pathfinder.sectors.nearestReachable(unit.place, attacker), unit.width, unit.height);
    if (!guns.some(({ reach }) => distanceSquared(shore, attacker) <= reach)) return false;
  }
  goFor(game, unit, attacker, attacker.place);
  return true;
}

/** An idle unit goes back afterwards to where it stood. */
function goFor(game: Game, unit: Unit, enemy: Unit, place: number): void {
  if (unit.get(ORDER) === IDLE) game.orders.begin(unit, { kind: RETURN, target: unit.place, detail: 0 });
  game.orders.interrupt(unit, { kind: ANSWER, target: place, detail: enemy.id });
}

function flee(game: Game, unit: Unit, attacker: Unit): void {
  if (attacker.isOnMap && !game.vision.sees(unit.team, attacker)) game.cache(HiddenGuns).note(unit.team, attacker);
  const refuge = refugeFrom(game, unit, attacker);
  if (refuge === 0) return;
  // Work that keeps its logic waiting does so through the flight too.
  const giver = game.orders.overridesGoal(unit) ? unit.get(ORDER_GIVER) : GIVER.itself;
  game.orders.interrupt(unit, { kind: FLEE, target: refuge, detail: 0, giver });
  // A side's last unit is run down, or a match that nobody commands would never end.
  if (!attacker.isOnMap || !FREE_TO_FIGHT.accepts(game, unit, attacker)) return;
  if (game.units.countOf(unit.player) === 1) goFor(game, attacker, unit, refuge);
}
