import { clearGoal } from '../../sim/design/Output';
import type { Game } from '../../sim/Game';
import type { Area } from '../../sim/map/Area';
import { TICKS_PER_SECOND, TOUCHING } from '../../sim/measures';
import { awayFrom } from '../../sim/movement/awayFrom';
import { ARRIVED, BLOCKED, type Progress, UNDER_WAY, UNREACHABLE } from '../../sim/movement/PathFollower';
import { IDLE, TARGET_LOST, UNREACHABLE_GOAL, WAY_BLOCKED } from '../../sim/orders/Order';
import { isUnitTarget } from '../../sim/target';
import { ERRAND, ORDER, ORDER_DETAIL, ORDER_TARGET, PACE, STALLED, STANCE, WAITS_UNTIL } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { ATTACK, HUNT } from '../kinds/Gun';
import { ATTACK_MOVE, HOLD, MOVE, PATROL } from './moveOrders';
import type { Targeting } from './Targeting';

/** How long a unit that has stopped to shoot goes without looking up. */
const FIRING_TICKS = 5;

export interface GoalPort {
  readonly cell: number;
  readonly isClearable: boolean;
}

/** Chooses where a unit goes: by a direct order first, then its goal, then any other order. */
export class Driver {
  constructor(
    private readonly goals: readonly GoalPort[],
    private readonly targeting: Targeting,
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
    else if (this.followGoal(unit, game)) return;
    else if (order === ATTACK_MOVE || order === PATROL) this.advance(unit, game);
    else if (unit.task.approachesTarget) this.reportTo(unit, game);
    else if (order === IDLE && unit.get(STANCE) === HUNT) this.hunt(unit, game);
    else this.runErrand(unit, game);
  }

  describe(unit: Unit, game: Game): string | undefined {
    if (unit.get(STALLED) >= TICKS_PER_SECOND) return 'held up by other units';
    const hasGoal = this.goals.some(({ cell }) => game.readTarget(unit, cell) !== 0);
    return hasGoal && !unit.task.isDirect ? 'following its goal' : undefined;
  }

  private march(unit: Unit, game: Game): void {
    const isPatrol = unit.get(ORDER) === PATROL;
    const progress = game.pathFollower.travel(unit, unit.get(ORDER_TARGET));
    if (progress === UNDER_WAY) {
      if (!isPatrol) unit.set(PACE, unit.get(ORDER_DETAIL));
    } else if (progress !== ARRIVED) {
      this.giveUp(unit, game, progress);
    } else if (isPatrol) {
      game.orders.begin(unit, { kind: PATROL, target: unit.get(ORDER_DETAIL), detail: unit.get(ORDER_TARGET) });
    } else {
      game.orders.finish(unit);
    }
  }

  private advance(unit: Unit, game: Game): void {
    const { targeting } = this;
    const foe = targeting.nearestFoe(unit, game);
    if (!foe) this.march(unit, game);
    else if (targeting.canHit(unit, foe, game)) this.standAndFire(unit, game);
    else if (
      game.pathFollower.travel(unit, targeting.placeToCharge(unit, foe, game), foe, targeting.reachAgainst(foe)) ===
      BLOCKED
    )
      this.giveUp(unit, game, BLOCKED);
  }

  private pursue(unit: Unit, game: Game): void {
    const { targeting } = this;
    const enemy = game.unitFor(unit, unit.get(ORDER_TARGET));
    // A gun ends the order once its target is dead or out of sight.
    if (!enemy || targeting.canHit(unit, enemy, game)) this.standAndFire(unit, game);
    else if (targeting.isTooClose(unit, enemy))
      game.pathFollower.travel(unit, awayFrom(game, unit, enemy) || unit.place);
    else this.giveUp(unit, game, this.closeOn(unit, game, enemy, targeting.reachAgainst(enemy)));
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
      const progress = isUnitTarget(goal) ? this.goBeside(unit, game, goal) : game.pathFollower.travel(unit, goal);
      if (progress !== UNDER_WAY && isClearable) clearGoal(unit, cell, progress === ARRIVED ? 'arrival' : 'failure');
      return true;
    }
    return false;
  }

  /** Goes to the side of a transport or a factory, which does the rest. */
  private reportTo(unit: Unit, game: Game): void {
    const host = unit.get(ORDER_TARGET);
    if (game.unitFor(unit, host)) this.giveUp(unit, game, this.goBeside(unit, game, host));
    else game.orders.fail(unit, TARGET_LOST);
  }

  private hunt(unit: Unit, game: Game): void {
    const foe = this.targeting.nearestFoe(unit, game);
    this.standAndFire(unit, game);
    if (foe && !this.targeting.canHit(unit, foe, game))
      game.orders.begin(unit, { kind: ATTACK_MOVE, target: foe.place, detail: 0 });
  }

  private runErrand(unit: Unit, game: Game): void {
    this.giveUp(unit, game, this.goBeside(unit, game, unit.get(ERRAND)));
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
    if (progress === UNREACHABLE) game.orders.fail(unit, UNREACHABLE_GOAL);
    else if (progress === BLOCKED) game.orders.fail(unit, WAY_BLOCKED);
  }
}
