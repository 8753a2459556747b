import { checkCommand } from '../../content/checking/checkIntention';
import { seatsOf } from '../../content/maps/MapDefinition';
import { printable } from '../../content/text';
import type { Samples } from '../../modes/History';
import type { Match, MatchState } from '../../modes/Match';
import { hashOf } from '../../sim/Snapshot';
import { InputError } from '../../sim/support/InputError';
import { type MatchContent, restoreMatch } from '../../storage/matches/MatchContent';
import { unpack } from '../../storage/matches/packing';
import { checkSamples } from '../../storage/matches/storedSchema';
import { callAt } from '../callAt';
import type { Start, Step, ToServer } from '../protocol';
import { JitterBuffer } from './JitterBuffer';

/** While it catches up, keys and the network are still read this often. */
const LONGEST_RUN_MS = 8;
/** It asks for a snapshot if it stays further behind than this, and gains nothing in that long. */
const MOST_STEPS_BEHIND = 600;
const MS_TO_GAIN = 10_000;

const fromNow = (ms: number | undefined) => (ms === undefined ? undefined : performance.now() + ms);

export interface LockstepListener {
  send(message: ToServer): void;
  /** It has run a step. */
  stepped(): void;
  fail(reason: string): void;
}

/** A peer's copy of a match, which runs the host's steps and checks its hashes. */
export class LockstepClient {
  readonly match: Match;
  readonly samples: Samples;
  /** The player that it is, or 0 for a watcher. */
  readonly seat: number;
  /** The tick after which a hash first differed. */
  differedAt: number | undefined = undefined;
  isAwaitingSnapshot = false;
  /** By `performance.now()`: when the host will pass the turn. */
  turnEndsAt: number | undefined;
  /** Whoever shows or records the match puts themselves here, since they must run each tick of it. */
  ticker: Pick<Match, 'tick'>;
  private readonly buffer: JitterBuffer | undefined;
  private readonly queue: ({ dueAt: number } & ({ step: Step } | { run(): void }))[] = [];
  private lag = { steps: Infinity, at: 0 };
  private isWaiting = false;
  private isStopped = false;

  constructor(
    { packed, seat, tickMs, turnMs }: Start,
    private readonly listener: LockstepListener,
  ) {
    try {
      const sent = unpack(Buffer.from(packed, 'base64')) as {
        content: MatchContent;
        state: MatchState;
        samples: Samples;
      };
      const { setup } = sent.content;
      const own = seatsOf(setup.map).indexOf(seat);
      const seats = setup.seats.map((other, index) => (index === own ? 'human' : other === 'human' ? 'remote' : other));
      this.match = restoreMatch({ ...sent.content, setup: { ...setup, seats } }, sent.state, { isCopy: true });
      this.samples = checkSamples(sent.samples);
      if (seat > 0 && !this.match.game.player(seat)) throw new Error(`it has no player ${seat}`);
    } catch (error) {
      throw new InputError(`match: ${(error as Error).message}`);
    }
    const { game } = this.match;
    this.seat = seat;
    this.turnEndsAt = fromNow(turnMs);
    this.ticker = this.match;
    this.buffer = tickMs === undefined ? undefined : new JitterBuffer(tickMs);
    game.events.relay = ({ player: _player, ...intention }) =>
      listener.send({ type: 'order', seen: game.ticks, intention });
  }

  take(step: Step): void {
    for (const command of step.commands ?? []) checkCommand(command, this.match.rules.mode);
    this.queue.push({ step, dueAt: this.buffer?.dueAt(performance.now()) ?? 0 });
    if (this.buffer) this.checkLag();
    this.drain();
  }

  get stepsBehind(): number {
    return this.queue.length;
  }

  /** Calls back once it has run every step that it has now. */
  afterSteps(run: () => void): void {
    this.queue.push({ run, dueAt: 0 });
    this.drain();
  }

  /** Runs what it has without delay, for comparing with the host's snapshot. */
  finishSteps(): void {
    for (const entry of this.queue.splice(0)) if ('step' in entry) this.run(entry.step);
  }

  stop(): void {
    this.isStopped = true;
    this.match.stop();
  }

  /** Steps pile up behind a snapshot on a slow line, and another snapshot would only leave it as far behind again. */
  private checkLag(): void {
    const [steps, at] = [this.queue.length, performance.now()];
    if (at - this.lag.at < MS_TO_GAIN) return;
    if (steps >= this.lag.steps) this.askForSnapshot();
    this.lag = { steps: steps > MOST_STEPS_BEHIND ? steps : Infinity, at };
  }

  private drain(): void {
    const start = performance.now();
    const resume = () => {
      this.isWaiting = false;
      this.drain();
    };
    while (this.queue.length > 0 && !this.isWaiting && !this.isStopped) {
      const [next] = this.queue;
      const { waiting } = this.match;
      const now = performance.now();
      this.isWaiting = waiting !== undefined || next.dueAt - now >= 1 || now - start > LONGEST_RUN_MS;
      if (waiting) waiting.then(resume);
      else if (this.isWaiting) callAt(next.dueAt, resume);
      else if (this.queue.shift() && 'step' in next) this.run(next.step);
      else if ('run' in next) next.run();
    }
  }

  private run(step: Step): void {
    try {
      this.runUnguarded(step);
    } catch (error) {
      this.listener.fail(printable(`The host's match cannot be run: ${(error as Error).message}`));
    }
  }

  private runUnguarded({ commands = [], ticks = 1, hash, turnMs }: Step): void {
    const { game } = this.match;
    this.turnEndsAt = fromNow(turnMs);
    for (const command of commands) game.events.deliver(command);
    game.obeyCommands();
    for (let left = ticks; left > 0; left--) this.ticker.tick();
    if (hash !== undefined) this.listener.send({ type: 'ack', seen: game.ticks });
    if (hash !== undefined && !this.isAwaitingSnapshot && hash !== hashOf(game)) {
      this.differedAt = game.ticks;
      this.askForSnapshot();
    }
    this.listener.stepped();
  }

  private askForSnapshot(): void {
    if (!this.isAwaitingSnapshot) this.listener.send({ type: 'resync' });
    this.isAwaitingSnapshot = true;
  }
}
