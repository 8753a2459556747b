import { vetCommand } from '../../content/vetIntention';
import { History } from '../../modes/History';
import type { Match } from '../../modes/Match';
import type { Seat } from '../../modes/seats';
import { digestOf } from '../../sim/digestOf';
import { seatsOf } from '../../sim/map/MapDefinition';
import { clamp } from '../../sim/measures';
import { hashOf, hashOfSnapshot } from '../../sim/Snapshot';
import { momentOf, stateAt } from './Moment';
import { lastOf, matchAt, type Recording, standInFor } from './Recording';

/** Runs a recording again from its commands, and checks every tick against it. */
export class Playback {
  /** A new one after each jump. */
  match: Match;
  private commandCount = 0;

  constructor(readonly recording: Recording) {
    const [first] = recording.moments;
    this.match = matchAt(recording, first, { isCopy: true });
    this.commandCount = first.commandCount;
  }

  get ticks(): number {
    return this.match.game.ticks;
  }

  get start(): number {
    return this.recording.moments[0].ticks;
  }

  get length(): number {
    return lastOf(this.recording).ticks;
  }

  /** Returns false if the tick did not come out as recorded, after which the match is not to be shown. */
  step(): boolean {
    const { game } = this.match;
    this.obeyUpTo(this.recording.commands.length);
    game.tick();
    return digestOf(game) === this.recording.digests[game.ticks - 1 - this.start];
  }

  /** Returns false if that tick cannot be reached by these rules; the match is then at the next stored moment. */
  seek(tick: number): boolean {
    const { moments } = this.recording;
    const goal = clamp(tick, this.start, this.length);
    const index = moments.findLastIndex(({ ticks }) => ticks <= goal);
    if (goal < this.ticks || moments[index].ticks > this.ticks) this.jumpTo(index);
    while (this.ticks < goal)
      if (!this.step()) {
        this.skipToMoment();
        return false;
      }
    return true;
  }

  /** To the first stored moment that is not before this tick. */
  skipToMoment(): void {
    this.jumpTo(this.recording.moments.findIndex(({ ticks }) => ticks >= this.ticks));
  }

  /** Runs to the end, with `step` or a wrapper of it. Returns the first tick that differs, if one does. */
  verify(step = () => this.step()): number | undefined {
    for (const moment of this.recording.moments) {
      while (this.ticks < moment.ticks) if (!step()) return this.ticks;
      this.obeyUpTo(moment.commandCount);
      if (hashOf(this.match.game) !== hashOfSnapshot(stateAt(moment).snapshot)) return this.ticks;
    }
    return undefined;
  }

  /** The match so far as a save of `player`'s. The AIs go on from their plans at the last stored moment. */
  takenOverBy(player: number): Recording {
    const { recording, ticks, commandCount } = this;
    const { setup } = recording;
    const before = recording.moments.filter((moment) => moment.ticks <= ticks && moment.commandCount <= commandCount);
    const seats = seatsOf(setup.map).map((number, index): Seat => {
      if (number === player) return 'human';
      return ['human', 'remote'].includes(setup.seats[index]) ? standInFor(recording) : setup.seats[index];
    });
    const { plans } = stateAt(before[before.length - 1]);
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

  private jumpTo(index: number): void {
    const moment = this.recording.moments[index];
    this.match = matchAt(this.recording, moment, { rules: this.match.rules, isCopy: true });
    this.commandCount = moment.commandCount;
  }

  private obeyUpTo(count: number): void {
    const { game } = this.match;
    const { commands } = this.recording;
    while (this.commandCount < Math.min(count, commands.length) && commands.at(this.commandCount)[0] <= game.ticks)
      game.events.deliver(vetCommand(commands.at(this.commandCount++)[1], game.mode.kinds));
    game.obeyCommands();
  }
}
