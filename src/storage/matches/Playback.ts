import { seatsOf } from '../../content/maps/MapDefinition';
import { vetCommand } from '../../content/vetIntention';
import { History } from '../../modes/History';
import type { Match } from '../../modes/Match';
import type { Seat } from '../../modes/seats';
import { digestOf } from '../../sim/digestOf';
import { attempted, InputError } from '../../sim/InputError';
import { clamp } from '../../sim/measures';
import { hashOf, hashOfSnapshot } from '../../sim/Snapshot';
import { quietly } from '../leftovers';
import { type Moment, momentOf, stateAt } from './Moment';
import { lastOf, matchAt, type Recording, standInFor } from './Recording';

/**
 * Runs a recording again from its commands, and checks every tick against it. Where today's rules give something else,
 * it runs on all the same, and the next stored moment puts the match right.
 */
export class Playback {
  /** A new one after each jump. */
  match: Match;
  /** The first tick that was seen to differ, and the exception behind that if there was one. */
  difference: { readonly tick: number; readonly cause?: Error } | undefined = undefined;
  /** The match has differed from the recording since the last stored moment. */
  isApproximate = false;
  /** After an exception a stored moment stands in for the match, and only the clock moves until the next one. */
  private frozen: { ticks: number; readonly shown: Moment } | undefined = undefined;
  private commandCount = 0;

  constructor(readonly recording: Recording) {
    const [first] = recording.moments;
    this.match = matchAt(recording, first, { isCopy: true });
    this.commandCount = first.commandCount;
  }

  get ticks(): number {
    return this.frozen?.ticks ?? this.match.game.ticks;
  }

  get start(): number {
    return this.recording.moments[0].ticks;
  }

  get length(): number {
    return lastOf(this.recording).ticks;
  }

  /** One tick, which never throws. Returns false if what it comes to is only approximate. */
  step(): boolean {
    const tick = this.ticks + 1;
    if (tick > this.length) return true;
    if (this.frozen) this.frozen.ticks = tick;
    else this.guarded(tick, () => this.runTick());
    this.alignWithMoment();
    return !this.isApproximate;
  }

  /** Returns false if what it comes to is only approximate. */
  seek(tick: number): boolean {
    const { moments } = this.recording;
    const goal = clamp(tick, this.start, this.length);
    // A moment that cannot be restored is passed over for the one before.
    for (const moment of moments.filter(({ ticks }) => ticks <= goal).reverse())
      if ((goal >= this.ticks && moment.ticks <= this.ticks) || this.jumpTo(moment)) break;
    while (this.ticks < goal) this.step();
    return !this.isApproximate;
  }

  /** Runs to the end, with `step` or a wrapper of it. Returns the first tick that differs, if one does, and stops there. */
  verify(step: () => unknown = () => this.step()): number | undefined {
    this.alignWithMoment();
    while (!this.difference && this.ticks < this.length) step();
    return this.difference?.tick;
  }

  /** For a match that an exception may have spoilt. The next stored moment is shown until its time comes. */
  freeze(ticks = this.ticks): void {
    const { moments } = this.recording;
    const due = moments.find((moment) => moment.ticks >= ticks)?.ticks ?? ticks;
    const shown = moments.findLast((moment) => moment.ticks <= due && this.jumpTo(moment)) ?? moments[0];
    this.frozen = { ticks, shown };
    this.isApproximate = true;
  }

  /** The match so far as a save of `player`'s. The AIs go on from their plans at the last stored moment. */
  takenOverBy(player: number): Recording {
    if (this.frozen) this.jumpTo(this.frozen.shown);
    const { recording, ticks, commandCount } = this;
    const { setup } = recording;
    const before = recording.moments.filter((moment) => moment.ticks <= ticks && moment.commandCount <= commandCount);
    const seats = seatsOf(setup.map).map((number, index): Seat => {
      if (number === player) return 'human';
      return ['human', 'remote'].includes(setup.seats[index]) ? standInFor(recording) : setup.seats[index];
    });
    const plans = quietly(() => stateAt(before[before.length - 1]).plans) ?? {};
    return {
      ...recording,
      setup: { ...setup, seats },
      commands: recording.commands.copy(commandCount),
      digests: recording.digests.slice(0, ticks - this.start),
      moments: [...before, momentOf({ ...this.match.borrowedState, plans }, commandCount)],
      samples: new History(this.match.game, recording.samples).samples,
      isFinished: false,
      outlooks: recording.outlooks?.filter((_, index) => this.match.humans[index] === player),
    };
  }

  private runTick(): void {
    const { game } = this.match;
    const { digests, moments, commands } = this.recording;
    const { outcome } = game;
    this.obeyUpTo(commands.length);
    game.tick();
    const storedOutcome = () => stateAt(moments.find(({ ticks }) => ticks >= game.ticks) as Moment).snapshot.outcome;
    if (digestOf(game) !== digests[game.ticks - 1 - this.start]) this.noteDifference(game.ticks);
    if (game.outcome === outcome) return;
    // Only the recording says when and how the match ends.
    if (!this.isApproximate && game.outcome?.winner !== storedOutcome()?.winner) this.noteDifference(game.ticks);
    if (this.isApproximate) game.outcome = outcome;
  }

  /** If a moment is stored for this tick, the match becomes what it holds. */
  private alignWithMoment(): void {
    const moment = this.recording.moments.findLast(({ ticks }) => ticks === this.ticks);
    if (!moment) return;
    let hash: string | undefined;
    if (!this.isApproximate)
      this.guarded(moment.ticks, () => {
        this.obeyUpTo(moment.commandCount);
        hash = hashOf(this.match.game);
      });
    // A digest covers only part of the state. Restoring is dearer, but also sees past an older layout of the same state.
    if (hash !== undefined && hash === quietly(() => hashOfSnapshot(stateAt(moment).snapshot))) return;
    if (this.jumpTo(moment) && hash !== hashOf(this.match.game)) this.difference ??= { tick: moment.ticks };
  }

  /** Returns false if that moment cannot be restored. */
  private jumpTo(moment: Moment): boolean {
    const restored = attempted(() => matchAt(this.recording, moment, { rules: this.match.rules, isCopy: true }));
    if (restored instanceof InputError) {
      this.difference ??= { tick: moment.ticks, cause: restored };
      return false;
    }
    this.match = restored;
    this.commandCount = moment.commandCount;
    this.isApproximate = false;
    this.frozen = undefined;
    return true;
  }

  /** A command that these rules do not know, or cannot carry out, is passed over. */
  private obeyUpTo(count: number): void {
    const { game } = this.match;
    const { commands } = this.recording;
    while (this.commandCount < Math.min(count, commands.length) && commands.at(this.commandCount)[0] <= game.ticks) {
      const [, command] = commands.at(this.commandCount++);
      try {
        game.events.deliver(vetCommand(command, game.mode));
        game.obeyCommands();
      } catch (error) {
        this.noteDifference(game.ticks + 1, error as Error);
      }
    }
  }

  private guarded(tick: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.noteDifference(tick, error as Error);
      this.freeze(tick);
    }
  }

  private noteDifference(tick: number, cause?: Error): void {
    this.difference ??= { tick, cause };
    this.isApproximate = true;
  }
}
