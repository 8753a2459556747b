import type { Module } from '../design/Module';
import type { Game } from '../Game';
import { IS } from './Conditions';
import { CONDITION_BITS, RESTS_UNTIL, UNBUILT } from './cells';
import { BATCH, prefetch } from './prefetch';
import { LARGE_ARMY, LONGEST_SLEEP } from './Schedule';
import type { Unit } from './Unit';

/** Runs the modules of the units that are due, and tells the Schedule when each is due again. */
export class ModuleRunner {
  /** The first `runCount` ran in the last tick. */
  readonly ran: Unit[] = [];
  runCount = 0;
  /** Of the unit whose modules are running, or 0. */
  runningId = 0;
  private readonly batch: Unit[] = [];

  constructor(private readonly game: Game) {}

  /** Starts from a random unit, so that no player is always first to a budget or a deposit. */
  runDue(): void {
    const { batch } = this;
    const { units, schedule, ticks, random } = this.game;
    const { all, ids } = units;
    const count = schedule.findDue(ids, ticks);
    const { due } = schedule;
    let next = random.below(count);
    this.runCount = 0;
    for (let left = count; left > 0; left -= BATCH) {
      const size = Math.min(left, BATCH);
      for (let i = 0; i < size; i++) {
        batch[i] = all[due[next]];
        if (++next === count) next = 0;
      }
      if (ids.length > LARGE_ARMY) prefetch(batch, 0, size);
      for (let i = 0; i < size; i++) this.run(batch[i]);
    }
    this.runningId = 0;
  }

  private run(unit: Unit): void {
    const { ticks, schedule } = this.game;
    let due = ticks + LONGEST_SLEEP;
    schedule.dueAt[unit.id] = due;
    if (!unit.isOnMap) return;
    this.ran[this.runCount++] = unit;
    this.runningId = unit.id;
    if (unit.get(UNBUILT) !== 0) return;
    if (unit.design.base) {
      this.game.fittings.expire(unit);
      due = 0;
    }
    if (unit.get(CONDITION_BITS) !== 0) due = Math.min(due, this.game.conditions.expire(unit));
    const { running, thinkers } = unit.design;
    if (unit.is(IS.stunned)) unit.wake(due);
    else if (thinkers === 0) schedule.wake(unit.id, this.runModules(unit, running, 0, running.length, due));
    else this.runThinker(unit, due);
  }

  /** Its sensors and logic run, and its other modules only if they have work or those have given them some. */
  private runThinker(unit: Unit, due: number): void {
    const { ticks, schedule } = this.game;
    const { running, thinkers } = unit.design;
    schedule.wake(unit.id, this.runModules(unit, running, 0, thinkers, due));
    if (unit.get(RESTS_UNTIL) > ticks) schedule.wake(unit.id, unit.get(RESTS_UNTIL));
    else {
      unit.set(RESTS_UNTIL, ticks + LONGEST_SLEEP);
      unit.wake(this.runModules(unit, running, thinkers, running.length, due));
    }
  }

  /** Returns the first tick on which any of them has work, or `due` if that is sooner. */
  private runModules(unit: Unit, modules: readonly Module[], from: number, to: number, due: number): number {
    let soonest = due | 0;
    for (let i = from; i < to && unit.alive; i++) {
      const next = (modules[i].tick(unit, this.game) as number) | 0;
      if (next < soonest) soonest = next;
    }
    return soonest;
  }
}
