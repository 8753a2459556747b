import type { Game } from '../../sim/Game';
import type { Area } from '../../sim/map/Area';
import { isUnitTarget, unitIdOf } from '../../sim/target';
import { MINDS_STEPS } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';

/** How many of the nearest members a query weighs. */
export const MAX_MEMBERS = 32;

export type Evaluate = (run: Run) => number;

/** The member that a query is weighing. */
export const IT: Evaluate = (run) => run.members.targets[run.member];

/** In no order: a nearer one has a lower rank. `units` has those that are units. */
export class Members {
  readonly targets = new Int32Array(MAX_MEMBERS);
  readonly ranks = new Float64Array(MAX_MEMBERS);
  readonly units: (Unit | undefined)[] = [];
  count = 0;
}

/** One unit's logic on one tick. There is one for all, so that running allocates nothing. */
export class Run {
  unit!: Unit;
  game!: Game;
  /** The set of the query in hand, and which of its members it is weighing. */
  members = new Members();
  member = 0;
  /** It changed a cell, or read what can change without waking the unit, so the next run may differ. */
  staysAwake = false;
  /** A bit for each sense or set that has been worked out in this run. */
  known = 0;

  begin(unit: Unit, game: Game): void {
    this.unit = unit;
    this.game = game;
    this.staysAwake = false;
    this.known = 0;
  }

  /** A unit gets into an expression only if the team sees it, so the fog need not be asked again. */
  unitOf(target: number): Unit | undefined {
    return isUnitTarget(target) ? this.game.units.byId(unitIdOf(target)) : undefined;
  }

  areaOf(target: number): Area | undefined {
    if (target === 0) return undefined;
    if (isUnitTarget(target)) return this.game.units.byId(unitIdOf(target));
    // Another unit keeps its reader awake, but the way to a place changes only with a step.
    this.unit.set(MINDS_STEPS, 1);
    return this.game.map.areaAt(target);
  }
}
