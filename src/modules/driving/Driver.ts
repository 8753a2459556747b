import { clearGoal } from '../../sim/design/Output';
import type { Game } from '../../sim/Game';
import type { Area } from '../../sim/map/Area';
import { TICKS_PER_SECOND, TOUCHING, toReach } from '../../sim/measures';
import { awayFrom } from '../../sim/movement/awayFrom';
import { isAtEdgeOfThrong } from '../../sim/movement/jams';
import { ARRIVED, BLOCKED, type Progress, UNDER_WAY, UNREACHABLE } from '../../sim/movement/PathFollower';
import {
  GIVER,
  IDLE,
  NO_ROOM,
  TARGET_LOST,
  UNDER_GUNS,
  UNREACHABLE_GOAL,
  WAS_SHOT,
  WAY_BLOCKED,
} from '../../sim/orders/Order';
import { Ways } from '../../sim/paths/Ways';
import { isUnitTarget } from '../../sim/target';
import { ERRAND, FAILURE, ORDER, ORDER_DETAIL, ORDER_TARGET, PACE, STANCE, WAITS_UNTIL } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { placeToSalvage, SALVAGE } from '../economy/salvageArea';
import { staysDeployed } from '../kinds/Deploy';
import { finishJob } from '../kinds/Harvester';
import { hasRoomFor } from '../kinds/Transport';
import { ATTACK, HUNT } from '../parts/attackOrders';
import { giveUpAnswer } from './answerFire';
import { describeDriving, leavesRoomForGoal, patientOf } from './describeDriving';
import { LOAD } from './ferrying';
import { findAnotherWay } from './findAnotherWay';
import { highFiringPlace } from './firingPlace';
import { isWary, KnownGuns } from './KnownGuns';
import { keepOutOfReach } from './keepOutOfReach';
import { turnBack } from './leash';
import { ATTACK_MOVE, HOLD, MOVE, PATROL } from './moveOrders';
import { turnPatrol } from './patrolRoute';
import { ANSWER, BREACH, FLEE, RETURN } from './reflexes';
import { isHarmless, type Targeting } from './Targeting';

/** How long a unit that has stopped to shoot goes without looking up. */
const FIRING_TICKS = 5;
/** A unit hides for the first of these if it is only scratched, and up to the second if it is nearly dead. */
const HIDING_TICKS = [2 * TICKS_PER_SECOND, 20 * TICKS_PER_SECOND];

/** One that ends its flight further than this from its refuge is cornered. */
const NEAR_REFUGE = toReach(3);

export interface GoalPort {
  readonly cell: number;
  readonly isClearable: boolean;
}

/** Chooses where a unit goes: by an order that overrides its goal first, then its goal, then any other order. */
export class Driver {
  constructor(
    private readonly goals: readonly GoalPort[],
    readonly targeting: Targeting,
  ) {}

  hasGoal(unit: Unit): boolean {
    for (let i = 0; i < this.goals.length; i++) if (unit.get(this.goals[i].cell) !== 0) return true;
    return false;
  }

  decide(unit: Unit, game: Game): void {
    const order = unit.get(ORDER);
    unit.set(PACE, 0);
    if (order === MOVE) this.march(unit, game);
    else if (order === ATTACK) this.pursue(unit, game);
    else if (order === HOLD) game.pathFollower.halt(unit);
    else if (this.hasGoal(unit) && !game.orders.overridesGoal(unit) && this.followGoal(unit, game)) return;
    else if (order === ATTACK_MOVE || order === PATROL || order === RETURN) this.advance(unit, game);
    else if (order === ANSWER || order === BREACH) this.answer(unit, game);
    else if (order === FLEE) this.flee(unit, game);
    else if (order === SALVAGE) this.salvage(unit, game);
    else if (unit.task.perform && game.orders.perform(unit)) game.orders.finish(unit);
    else if (unit.task.approachesTarget) this.reportTo(unit, game);
    else if (order === IDLE && unit.get(STANCE) === HUNT) this.hunt(unit, game);
    else this.runErrand(unit, game);
  }

  describe(unit: Unit, game: Game): string | undefined {
    return describeDriving(
      game,
      unit,
      this.goals.some(({ cell }) => game.readTarget(unit, cell) !== 0),
    );
  }

  private march(unit: Unit, game: Game): void {
    const progress = game.pathFollower.travel(unit, unit.get(ORDER_TARGET));
    const { isReflex } = unit.task;
    if (progress === UNDER_WAY) unit.set(PACE, isReflex ? 0 : unit.get(ORDER_DETAIL));
    else if (progress === ARRIVED || isReflex) game.orders.finish(unit);
    else this.giveUp(unit, game, progress);
  }

  /** It turns round where it can go no further, so it walks its whole beat again once the way is open. */
  private patrol(unit: Unit, game: Game): void {
    const end = unit.get(ORDER_TARGET);
    const isSafe = this.mayGoOn(unit, game);
    const progress = isSafe ? game.pathFollower.travel(unit, end) : BLOCKED;
    if (progress === UNDER_WAY) return;
    turnPatrol(game, unit);
    if (progress !== ARRIVED) game.orders.stall(unit, isSafe ? failureAt(progress) : UNDER_GUNS);
  }

  private mayGoOn(unit: Unit, game: Game, place = unit.get(ORDER_TARGET)): boolean {
    return !isWary(unit) || keepOutOfReach(game, unit, game.map.areaAt(place, unit.width, unit.height));
  }

  private answer(unit: Unit, game: Game): void {
    const shooter = game.units.byId(unit.get(ORDER_DETAIL));
    if (shooter) this.advance(unit, game, shooter);
    else game.orders.finish(unit);
    if (shooter && !unit.task.isReflex && unit.get(ORDER) !== MOVE) giveUpAnswer(game, unit, shooter);
  }

  private flee(unit: Unit, game: Game): void {
    if (unit.get(ORDER_DETAIL) === 0) {
      // Its logic may have led it to safety meanwhile.
      if (unit.get(ERRAND) !== 0 && game.cache(KnownGuns).isSafe(unit, unit)) unit.set(ORDER_TARGET, unit.place);
      if (game.pathFollower.travel(unit, unit.get(ORDER_TARGET)) === UNDER_WAY) return;
      const [least, most] = HIDING_TICKS;
      const isWanted = game.orders.nextTask(unit).code !== IDLE;
      unit.set(ORDER_DETAIL, game.ticks + (isWanted ? (most - ((most - least) * unit.hp) / unit.maxHp) | 0 : 0));
    }
    unit.set(WAITS_UNTIL, unit.get(ORDER_DETAIL));
    if (game.ticks < unit.get(ORDER_DETAIL)) return;
    const isCornered = unit.distanceTo(game.map.areaAt(unit.get(ORDER_TARGET))) > NEAR_REFUGE;
    const lack = unit.get(FAILURE);
    game.orders.finish(unit);
    if (unit.task.persists || unit.task.isFight) unit.set(FAILURE, WAS_SHOT.code);
    else if (unit.get(ORDER) === IDLE) unit.set(FAILURE, lack || (isCornered ? WAY_BLOCKED.code : 0));
  }

  private advance(unit: Unit, game: Game, shooter?: Unit): void {
    const { targeting } = this;
    let foe = targeting.nearestFoe(unit, game);
    if (foe && shooter && isHarmless(foe) && !isHarmless(shooter))
      foe = targeting.accepts(game, unit, shooter) ? shooter : undefined;
    const lure = foe ?? shooter;
    if (foe && targeting.canHit(unit, foe, game)) this.standAndFire(unit, game);
    else if (lure && turnBack(game, unit, lure)) this.march(unit, game);
    else if (!lure && patientOf(unit, game)) this.standAndFire(unit, game);
    else if (!foe && unit.get(ORDER) === PATROL) this.patrol(unit, game);
    else if (!foe && !this.mayGoOn(unit, game)) game.orders.stall(unit, UNDER_GUNS);
    else if (!foe) this.march(unit, game);
    else if (
      game.pathFollower.travel(unit, targeting.placeToCharge(unit, foe, game), foe, targeting.reachAgainst(foe)) ===
      BLOCKED
    )
      this.giveUp(unit, game, BLOCKED);
  }

  private pursue(unit: Unit, game: Game): void {
    const { targeting } = this;
    const enemy = game.unitFor(unit, unit.get(ORDER_TARGET));
    if (enemy) unit.set(FAILURE, 0);
    // A gun sets the errand when it loses sight of its target, and ends the order when that is dead.
    if (!enemy && unit.get(ERRAND) !== 0) this.seek(unit, game);
    else if (!enemy || targeting.canHit(unit, enemy, game)) this.standAndFire(unit, game);
    else if (targeting.isTooClose(unit, enemy)) this.backAway(unit, game, enemy);
    else this.giveUp(unit, game, this.closeOn(unit, game, enemy, targeting.reachAgainst(enemy)));
  }

  private backAway(unit: Unit, game: Game, enemy: Unit): void {
    const place = highFiringPlace(game, unit, enemy) || awayFrom(game, unit, enemy);
    if (place === 0) game.orders.fail(unit, WAY_BLOCKED);
    else game.pathFollower.travel(unit, place);
  }

  private seek(unit: Unit, game: Game): void {
    const progress = this.goBeside(unit, game, unit.get(ERRAND));
    if (progress === ARRIVED) game.orders.fail(unit, TARGET_LOST);
    else this.giveUp(unit, game, progress);
  }

  private standAndFire(unit: Unit, game: Game): void {
    game.pathFollower.halt(unit);
    unit.set(WAITS_UNTIL, game.ticks + FIRING_TICKS);
  }

  /** Returns false if there is no goal left to follow. */
  private followGoal(unit: Unit, game: Game): boolean {
    for (let i = 0; i < this.goals.length; i++) {
      const { cell, isClearable } = this.goals[i];
      const goal = game.readTarget(unit, cell);
      if (goal === 0) continue;
      const progress = isUnitTarget(goal) ? this.join(unit, game, goal) : game.pathFollower.travel(unit, goal);
      if (progress !== UNDER_WAY && isClearable) clearGoal(unit, cell, progress === ARRIVED ? 'arrival' : 'failure');
      if (leavesRoomForGoal(unit)) unit.set(ERRAND, unit.place);
      return true;
    }
    return false;
  }

  private join(unit: Unit, game: Game, goal: number): Progress {
    const other = game.unitFor(unit, goal);
    if (!other?.isObstacle || other.team !== unit.team || !isAtEdgeOfThrong(game, unit, other))
      return this.goBeside(unit, game, goal);
    game.pathFollower.halt(unit);
    return ARRIVED;
  }

  /** Goes to the side of a transport or a factory, which does the rest. */
  private reportTo(unit: Unit, game: Game): void {
    const host = game.unitFor(unit, unit.get(ORDER_TARGET));
    const progress = this.join(unit, game, unit.get(ORDER_TARGET));
    const { targetAbility } = unit.task;
    const isGone = !host || (targetAbility && !host.design.can(targetAbility));
    if (isGone && unit.task.retarget?.(game, unit)) return;
    if (!host) game.orders.fail(unit, unit.get(ORDER_TARGET) === 0 ? UNREACHABLE_GOAL : TARGET_LOST);
    else if (isGone || (progress === UNREACHABLE && !hasRoomFor(game, host, unit))) game.orders.fail(unit, NO_ROOM);
    else if (progress === UNREACHABLE && this.hail(unit, game, host))
      unit.set(WAITS_UNTIL, game.ticks + TICKS_PER_SECOND);
    else this.giveUp(unit, game, progress);
  }

  /** An idle or waiting host that is out of reach, as over water, comes for the unit. Returns whether it is worth waiting. */
  private hail(unit: Unit, game: Game, host: Unit): boolean {
    const { design, team, place } = host;
    if (!design.isMobile || !host.isOnMap || !game.navigation.of(design, team).canReach(place, unit.place))
      return false;
    const fetch = { kind: MOVE, target: unit.place, detail: 0, giver: GIVER.itself };
    if (host.get(ORDER) === IDLE) game.orders.give(host, fetch);
    else if (host.get(ORDER) === LOAD) game.orders.interrupt(host, fetch);
    game.pathFollower.forgetRoute(unit);
    return host.get(ORDER) === MOVE;
  }

  private salvage(unit: Unit, game: Game): void {
    const place = placeToSalvage(game, unit);
    unit.set(ERRAND, place);
    if (place === 0) finishJob(game, unit);
    else if (!this.mayGoOn(unit, game, place)) game.orders.stall(unit, UNDER_GUNS);
    else {
      const progress = game.pathFollower.travel(unit, place);
      // Whatever is still there on arrival cannot be taken.
      if (progress === ARRIVED) finishJob(game, unit);
      else if (progress !== UNDER_WAY) game.orders.fail(unit, failureAt(progress));
    }
  }

  private hunt(unit: Unit, game: Game): void {
    const foe = this.targeting.nearestFoe(unit, game);
    this.standAndFire(unit, game);
    if (foe && !this.targeting.canHit(unit, foe, game) && !staysDeployed(unit, game))
      game.orders.begin(unit, { kind: ATTACK_MOVE, target: foe.place, detail: 0 });
  }

  private runErrand(unit: Unit, game: Game): void {
    const errand = unit.get(ERRAND);
    const area = unit.task.persists ? game.areaFor(unit, errand) : undefined;
    const isCovered = area && unit.distanceTo(area) > TOUCHING && !keepOutOfReach(game, unit, area);
    // With no way round, one that was sent to build or repair goes on until it is shot at.
    if (isCovered && (unit.task.isEndless || isWary(unit))) game.orders.stall(unit, UNDER_GUNS);
    else this.giveUp(unit, game, this.goBeside(unit, game, errand));
  }

  private goBeside(unit: Unit, game: Game, target: number): Progress {
    const area = game.areaFor(unit, target);
    if (area && unit.distanceTo(area) > TOUCHING) return this.closeOn(unit, game, area, TOUCHING);
    game.pathFollower.halt(unit);
    return ARRIVED;
  }

  private closeOn(unit: Unit, game: Game, chased: Area, reach: number): Progress {
    return game.pathFollower.travel(unit, game.map.place(chased.x, chased.y), chased, reach);
  }

  private giveUp(unit: Unit, game: Game, progress: Progress): void {
    if (progress !== UNREACHABLE && progress !== BLOCKED) return;
    if (progress === UNREACHABLE && findAnotherWay(game, unit)) return;
    const { isReflex, persists, isEndless } = unit.task;
    const errand = game.areaFor(unit, unit.get(ERRAND));
    if (isReflex) game.orders.finish(unit);
    else if (persists && (isEndless || !errand || game.cache(Ways).isOpenTo(unit, errand)))
      game.orders.stall(unit, WAY_BLOCKED);
    else game.orders.fail(unit, failureAt(progress));
  }
}

const failureAt = (progress: Progress) => (progress === BLOCKED ? WAY_BLOCKED : UNREACHABLE_GOAL);
