import { History, type Samples } from '../../modes/History';
import type { Match } from '../../modes/Match';
import { MOST_TICKS_AT_ONCE } from '../../modes/Match';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../sim/measures';
import type { Command } from '../../sim/orders/Command';
import { hashOf } from '../../sim/Snapshot';
import { callAt } from '../callAt';
import { LIMITS } from '../limits';
import type { Step } from '../protocol';
import { DesignMeter } from './DesignMeter';

/** After this many turns missed in a row, a player is not waited for until they move again. */
const MISSED_TURNS = 3;
/** More lost time than this is not made up. */
const LONGEST_CATCH_UP_MS = 250;

export interface Pace {
  /** How many times faster than real time. */
  readonly speed: number;
  readonly lastTick: number;
  /** How long a turn-based match waits for a player. */
  readonly turnMs: number;
  /** How much of the thread it may take at the usual speed. */
  readonly busyShare: number;
}

export const USUAL_PACE: Pace = { speed: 1, lastTick: Infinity, turnMs: 10_000, busyShare: LIMITS.hostBusyShare };

export interface StepListener {
  step(step: Step): void;
  /** In place of a step that no copy could run. */
  skip(): void;
  /** `fault` is what broke the match, if it did not simply end. */
  end(fault?: string): void;
  /** Ticks the match, for whoever records it. */
  tick?(): void;
  /** Runs each piece of its work, which was due `lateMs` ago. */
  time?(work: () => void, lateMs: number): void;
}

/** The host's own copy of a match, whose clock every peer follows. It waits for none of them. */
export class Lockstep {
  readonly history: History;
  isOver = false;
  private readonly missed = new Map<number, number>();
  private readonly meter = new DesignMeter(this.match, this.pace.busyShare);
  private canBeFollowed = true;
  private obeyed: Command[] = [];
  private hashedAt = this.match.game.ticks;
  private dueAt = 0;
  /** The timer is not a turn's limit, but passes the turns of those who are away. */
  private isPassingAway = false;
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(
    readonly match: Match,
    private readonly pace: Pace,
    private readonly listener: StepListener,
    samples?: Samples,
  ) {
    this.history = new History(match.game, samples);
    match.game.events.onObeyed((command) => this.obeyed.push(command));
  }

  /** Undefined unless it runs in real time. */
  get tickMs(): number | undefined {
    return this.isTurnBased || this.pace.speed !== 1 ? undefined : MS_PER_TICK;
  }

  /** The match's own time, which stands still in a pause. Turns have no length, so for those it is real time. */
  get clockMs(): number {
    return this.isTurnBased ? performance.now() : this.match.game.ticks * MS_PER_TICK;
  }

  /** Undefined unless a turn's time is running out. */
  get turnMsLeft(): number | undefined {
    const isTimed = this.isTurnBased && this.isRunning && this.match.isHeldUp && !this.isPassingAway;
    return isTimed ? Math.max(0, Math.round(this.dueAt - performance.now())) : undefined;
  }

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  set isRunning(isRunning: boolean) {
    if (isRunning === this.isRunning || this.isOver) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (isRunning && this.isTurnBased) this.startTurn();
    else if (isRunning) this.schedule(performance.now());
    // A turn that is resumed has its whole time again.
    if (isRunning && this.isTurnBased) this.sendStep(0);
  }

  stop(): void {
    this.isRunning = false;
    this.isOver = true;
    this.match.stop();
  }

  /** They have dropped out, so their turns are passed at once. */
  markAway(player: number): void {
    this.missed.set(player, MISSED_TURNS);
    if (this.isTurnBased && this.isRunning && this.awaitedAway.length > 0) this.startTurn();
  }

  order(command: Command, tick: number): void {
    const { game } = this.match;
    if (this.isOver) return;
    game.events.deliver(command, this.isTurnBased ? 0 : tick);
    this.missed.delete(command.player);
    if (this.isTurnBased && this.isRunning) this.guarded(() => this.takeTurn());
  }

  private get isTurnBased(): boolean {
    return this.match.game.mode.awaited !== undefined;
  }

  private schedule(dueAt: number): void {
    clearTimeout(this.timer);
    this.dueAt = Math.max(dueAt, performance.now() - LONGEST_CATCH_UP_MS);
    const work = () => (this.isTurnBased ? this.passTurn() : this.runDueTicks());
    this.timer = callAt(this.dueAt, () => this.guarded(work));
  }

  private guarded(work: () => void): void {
    const { game } = this.match;
    const { listener } = this;
    let fault: string | undefined;
    try {
      if (listener.time) listener.time(work, performance.now() - this.dueAt);
      else work();
      if (!game.outcome && game.ticks < this.pace.lastTick) return;
    } catch (error) {
      fault = (error as Error).message;
    }
    this.stop();
    listener.end(fault);
  }

  private runDueTicks(): void {
    const { match, pace } = this;
    let { dueAt } = this;
    do {
      dueAt += MS_PER_TICK / pace.speed;
      if (!match.waiting && this.canTick) this.sendStep(this.tick());
    } while (dueAt <= performance.now() && dueAt < this.dueAt + MS_PER_TICK);
    this.schedule(dueAt);
  }

  private get canTick(): boolean {
    const { game } = this.match;
    return !game.outcome && game.ticks < this.pace.lastTick && !this.match.isHeldUp;
  }

  private get awaited(): readonly number[] {
    const { game } = this.match;
    return game.mode.awaited?.(game) ?? [];
  }

  /** Those whose turn it is and who are not waited for. With everyone away there are none, or their heroes would die at once. */
  private get awaitedAway(): number[] {
    const { game, seats } = this.match;
    const isAway = (player: number) => (this.missed.get(player) ?? 0) >= MISSED_TURNS;
    const isAnyoneHere = game.players.some(
      ({ number, out }) => seats.get(number) === 'remote' && !out && !isAway(number),
    );
    return isAnyoneHere ? this.awaited.filter(isAway) : [];
  }

  private startTurn(): void {
    this.isPassingAway = this.awaited.length === 0 || this.awaitedAway.length > 0;
    this.schedule(performance.now() + (this.isPassingAway ? 0 : this.pace.turnMs));
  }

  private passTurn(): void {
    const { game } = this.match;
    for (const player of this.isPassingAway ? this.awaitedAway : this.awaited) {
      game.events.deliver({ type: 'act', action: 'wait', player });
      this.missed.set(player, (this.missed.get(player) ?? 0) + 1);
    }
    this.takeTurn();
  }

  private takeTurn(): void {
    this.match.game.obeyCommands();
    let ticks = 0;
    while (ticks < MOST_TICKS_AT_ONCE && this.canTick) ticks += this.tick();
    if (ticks > 0 || this.isPassingAway || this.awaitedAway.length > 0 || this.awaited.length === 0) this.startTurn();
    this.sendStep(ticks);
  }

  private tick(): 1 {
    if (!this.meter.tick(this.listener.tick)) this.canBeFollowed = false;
    this.history.update();
    return 1;
  }

  /** The usual step is one tick with no commands, so that is what leaving them out means. */
  private sendStep(ticks: number): void {
    const { game } = this.match;
    const isHashDue =
      game.ticks >= this.hashedAt + TICKS_PER_SECOND || game.outcome || game.ticks >= this.pace.lastTick;
    if (isHashDue) this.hashedAt = game.ticks;
    const { obeyed, canBeFollowed } = this;
    [this.obeyed, this.canBeFollowed] = [[], true];
    if (!canBeFollowed) this.listener.skip();
    else
      this.listener.step({
        type: 'step',
        commands: obeyed.length > 0 ? obeyed : undefined,
        ticks: ticks === 1 ? undefined : ticks,
        hash: isHashDue ? hashOf(game) : undefined,
        turnMs: this.turnMsLeft,
      });
  }
}
