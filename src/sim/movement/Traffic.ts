import type { Game } from '../Game';
import { FLOOR } from '../map/Layer';
import { TICKS_PER_SECOND, WHOLE } from '../measures';
import { agreement, DX, DY, turn } from '../paths/directions';
import { NO_WAY, type WalkGrid } from '../paths/WalkGrid';
import { HEADING, HOLDS_UP, STALLED, WAITS_UNTIL, WAYPOINT } from '../unit/cells';
import { BATCH, prefetch } from '../unit/prefetch';
import { LARGE_ARMY } from '../unit/Schedule';
import type { Unit } from '../unit/Unit';
import { goRound, isCrowdedOut, settleInCrowd } from './jams';
import { blockersOf, isFiringLine, isTravelling, PATIENCE, yieldsTo } from './rightOfWay';
import { sideOf, squeezePast } from './squeezePast';
import { payForWalk, speedOf, strideOf, ticksToGain } from './stride';

/** How long a file of units may be that steps off in one tick; it bounds the recursion. */
const LONGEST_FILE = 200;
/** How much of its leg a unit checks before it steps to the side. */
const LOOK_AHEAD_STEPS = 4;
const NOT_SOON = 1000;
/** A unit that is held up tries again after so many ticks, or as soon as the way clears. */
const SHORTEST_NAP = 4;
const LONGEST_NAP = 10;
/** Behind one who is fighting, or waiting to, there is no hurry. */
const NAP_IN_RESERVE = TICKS_PER_SECOND;

/** Makes a tick's steps, after every unit has decided, and settles who gives way to whom. */
export class Traffic {
  private readonly requests: Unit[] = [];
  private count = 0;

  constructor(private readonly game: Game) {}

  request(unit: Unit): void {
    unit.wantsStep = true;
    this.requests[this.count++] = unit;
  }

  /** A unit has left its cells, which one behind it may have been waiting for. */
  vacated(unit: Unit): void {
    const waiting = this.game.units.byId(unit.get(HOLDS_UP));
    unit.set(HOLDS_UP, 0);
    if (!waiting || waiting.get(STALLED) === 0) return;
    waiting.set(WAITS_UNTIL, 0);
    waiting.wake();
  }

  /** Forwards or backwards by the toss of a coin, so of any two units each is first half the time. */
  resolve(): void {
    const { requests, count } = this;
    if (count === 0) return;
    const isForwards = this.game.random.below(2) === 0;
    for (let i = 0; i < count; i++) {
      if (i % BATCH === 0 && this.game.units.ids.length > LARGE_ARMY) {
        const end = Math.min(count, i + BATCH);
        const from = isForwards ? i : count - end;
        prefetch(requests, from, from + end - i);
      }
      const unit = requests[isForwards ? i : count - 1 - i];
      if (unit.wantsStep) this.step(unit, 0);
    }
    this.count = 0;
  }

  private step(unit: Unit, depth: number): void {
    const { map, units, navigation } = this.game;
    unit.wantsStep = false;
    const direction = unit.get(HEADING) - 1;
    const { grid } = navigation.of(unit.design, unit.team);
    // A building may have gone up, or the unit been given a new order, since it asked.
    if (!unit.isOnMap || direction < 0 || !grid.canStep(unit.place, direction)) return void unit.wake();
    const from = unit.place;
    const to = from + grid.offsets[direction];

    let blocker = units.byId(map.occupantUnder(unit, to, unit.id));
    // A straight step on to free ground can meet no building.
    const mayBump = blocker !== undefined || (direction & 1) === 1 || unit.layer === FLOOR;
    if (mayBump && this.game.sightings.bumps(unit, direction)) return void unit.wake();
    while (blocker?.wantsStep && depth < LONGEST_FILE) {
      this.step(blocker, depth + 1);
      if (unit.place !== from) return;
      blocker = units.byId(map.occupantUnder(unit, to, unit.id));
    }
    if (blocker) this.giveWay(unit, grid, direction, blocker);
    else this.advance(unit, grid, direction);
  }

  private advance(unit: Unit, grid: WalkGrid, direction: number): void {
    const cost = grid.stepCost(unit.place, direction);
    this.game.move(unit, unit.place + grid.offsets[direction]);
    this.stepped(unit, cost);
  }

  private stepped(unit: Unit, cost: number): void {
    const { pathFollower, ticks } = this.game;
    const readyAt = payForWalk(unit, ticks, cost);
    unit.set(STALLED, 0);
    if (unit.place === unit.get(WAYPOINT)) pathFollower.face(unit);
    // Its modules have work once it has arrived, or is by what it was closing on.
    const hasArrived = !isTravelling(unit) || (unit.chased && unit.distanceTo(unit.chased) <= unit.chasedReach);
    unit.wake(hasArrived ? 0 : readyAt);
  }

  private giveWay(unit: Unit, grid: WalkGrid, direction: number, blocker: Unit): void {
    const ticksAhead = this.ticksUntilGone(blocker, direction);
    // Waiting a moment for the one in front is quicker than going round it.
    if (ticksAhead * speedOf(unit) > WHOLE / 3 && this.sidestep(unit, grid, direction)) return;
    if (isCrowdedOut(this.game, unit, grid)) {
      settleInCrowd(this.game, unit, grid);
      unit.wake();
      return;
    }
    if (yieldsTo(blocker, unit, this.game.ticks) && this.push(unit, grid, direction, blocker)) return;

    const stalled = unit.get(STALLED);
    const nap = Math.min(
      ticksAhead,
      isFiringLine(blocker, unit) ? NAP_IN_RESERVE : LONGEST_NAP,
      SHORTEST_NAP + stalled,
    );
    if (ticksAhead > nap) blocker.set(HOLDS_UP, unit.id);
    unit.set(STALLED, stalled + nap);
    unit.set(WAITS_UNTIL, this.game.ticks + nap);
    if (stalled % TICKS_PER_SECOND < nap) goRound(this.game, unit, grid, blocker);
    unit.wake(unit.get(WAITS_UNTIL));
  }

  /** For one that is going the same way unhindered, the ticks until its next step. */
  private ticksUntilGone(blocker: Unit, direction: number): number {
    const isLeaving =
      isTravelling(blocker) && blocker.get(STALLED) === 0 && agreement(blocker.get(HEADING) - 1, direction) > 0;
    return isLeaving
      ? Math.max(1, ticksToGain(WHOLE - strideOf(blocker, this.game.ticks), speedOf(blocker)))
      : NOT_SOON;
  }

  /** Takes a step half a right angle off, if that is free and still gets nearer. Of two, it keeps right. */
  private sidestep(unit: Unit, grid: WalkGrid, direction: number): boolean {
    const { map } = this.game;
    const waypoint = unit.get(WAYPOINT);
    const dx = map.xOf(waypoint) - unit.x;
    const dy = map.yOf(waypoint) - unit.y;
    let best = -1;
    let bestDistance = dx * dx + dy * dy;
    for (let eighths = 1; eighths >= -1; eighths -= 2) {
      const side = turn(direction, eighths);
      const to = unit.place + grid.offsets[side];
      const distance = (dx - DX[side]) * (dx - DX[side]) + (dy - DY[side]) * (dy - DY[side]);
      if (distance >= bestDistance || !grid.canStep(unit.place, side) || map.occupantUnder(unit, to, unit.id) !== 0)
        continue;
      if (grid.legCost(to, waypoint, LOOK_AHEAD_STEPS) === NO_WAY || this.game.sightings.bumps(unit, side)) continue;
      best = side;
      bestDistance = distance;
    }
    if (best >= 0) this.advance(unit, grid, best);
    return best >= 0;
  }

  /** One step may not leave room for a large friend. After a wait the unit goes further, and so trades places with it. */
  private push(unit: Unit, grid: WalkGrid, direction: number, first: Unit): boolean {
    const { game } = this;
    const mayTrade = unit.get(STALLED) >= PATIENCE && sideOf(unit) + sideOf(first) > 2;
    const way = mayTrade
      ? game.pathFollower.placesAhead(unit, sideOf(unit) + sideOf(first))
      : [unit.place + grid.offsets[direction]];
    let [from, cost] = [unit.place, 0];
    for (const [index, to] of way.entries()) {
      cost += grid.stepCost(from, grid.direction(from, to));
      from = to;
      const blockers = blockersOf(game, unit, to);
      if (!blockers.every((other) => yieldsTo(other, unit, game.ticks))) return false;
      if (!squeezePast(game, unit, to, direction, blockers)) continue;
      for (const passed of way.slice(0, index)) game.pathFollower.pass(unit, passed);
      this.stepped(unit, cost);
      return true;
    }
    return false;
  }
}
