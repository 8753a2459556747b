import { checkCommand } from '../../content/checking/checkIntention';
import { seatsOf } from '../../content/maps/MapDefinition';
import { History } from '../../modes/History';
import type { Seat } from '../../modes/seats';
import { digestOf } from '../../sim/digestOf';
import { clamp } from '../../sim/measures';
import { hashOf, hashOfSnapshot } from '../../sim/Snapshot';
import { attempted, InputError } from '../../sim/support/InputError';
import { quietly } from '../quietly';
import { type Keyframe, keyframeOf, stateAt } from './Keyframe';
import { lastOf, matchAt, type Recording, standInFor, viewsAt } from './Recording';

/**
 * Runs a recording again from its commands, and checks every tick against it. Where today's rules give something else,
 * it runs on all the same, and the next stored keyframe puts the match right.
 */
export class Playback {
  /** A new one after each jump. */
  match = matchAt(this.recording, this.recording.keyframes[0], { isCopy: true });
  /** The first tick that was seen to differ, and the exception behind that if there was one. */
  difference: { readonly tick: number; readonly cause?: Error } | undefined = undefined;
  /** The match has differed from the recording since the last stored keyframe. */
  isApproximate = false;
  /** After an exception a stored keyframe stands in for the match, and only the clock moves until the next one. */
  private frozen: { ticks: number; readonly shown: Keyframe } | undefined = undefined;
  private commandCount = this.recording.keyframes[0].commandCount;

  constructor(readonly recording: Recording) {}

  get ticks(): number {
    return this.frozen?.ticks ?? this.match.game.ticks;
  }

  get start(): number {
    return this.recording.keyframes[0].ticks;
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
    this.alignWithKeyframe();
    return !this.isApproximate;
  }

  /** Returns false if what it comes to is only approximate. */
  seek(tick: number): boolean {
    const { keyframes } = this.recording;
    const goal = clamp(tick, this.start, this.length);
    // A keyframe that cannot be restored is passed over for the one before.
    for (const keyframe of keyframes.filter(({ ticks }) => ticks <= goal).reverse())
      if ((goal >= this.ticks && keyframe.ticks <= this.ticks) || this.jumpTo(keyframe)) break;
    while (this.ticks < goal) this.step();
    return !this.isApproximate;
  }

  /** Runs to the end, with `step` or a wrapper of it. Returns the first tick that differs, if one does, and stops there. */
  verify(step: () => unknown = () => this.step()): number | undefined {
    this.alignWithKeyframe();
    while (!this.difference && this.ticks < this.length) step();
    return this.difference?.tick;
  }

  /** For a match that an exception may have spoilt. The next stored keyframe is shown until its time comes. */
  freeze(ticks = this.ticks): void {
    const { keyframes } = this.recording;
    const due = keyframes.find((keyframe) => keyframe.ticks >= ticks)?.ticks ?? ticks;
    const shown = keyframes.findLast((keyframe) => keyframe.ticks <= due && this.jumpTo(keyframe)) ?? keyframes[0];
    this.frozen = { ticks, shown };
    this.isApproximate = true;
  }

  /** The match so far as a save of `player`'s. The AIs go on from their plans at the last stored keyframe. */
  takenOverBy(player: number): Recording {
    if (this.frozen) this.jumpTo(this.frozen.shown);
    const { recording, ticks, commandCount } = this;
    const { setup } = recording;
    const before = recording.keyframes.filter(
      (keyframe) => keyframe.ticks <= ticks && keyframe.commandCount <= commandCount,
    );
    const seats = seatsOf(setup.map).map((number, index): Seat => {
      if (number === player) return 'human';
      return ['human', 'remote'].includes(setup.seats[index]) ? standInFor(recording) : setup.seats[index];
    });
    const isTheirs = (_: unknown, hand: number) => this.match.humans[hand] === player;
    const plans = quietly(() => stateAt(before[before.length - 1]).plans) ?? {};
    return {
      ...recording,
      setup: { ...setup, seats },
      commands: recording.commands.copy(commandCount),
      digests: recording.digests.slice(0, ticks - this.start),
      keyframes: [...before, keyframeOf({ ...this.match.borrowedState, plans }, commandCount)],
      samples: new History(this.match.game, recording.samples).samples,
      isFinished: false,
      savedViews: viewsAt(recording, ticks)?.filter(isTheirs),
      earlierViews: recording.earlierViews?.flatMap(([tick, views]) =>
        tick <= ticks ? [[tick, views.filter(isTheirs)] as const] : [],
      ),
    };
  }

  private runTick(): void {
    const { game } = this.match;
    const { digests, keyframes, commands } = this.recording;
    const { outcome } = game;
    this.obeyUpTo(commands.length);
    game.tick();
    const storedOutcome = () =>
      stateAt(keyframes.find(({ ticks }) => ticks >= game.ticks) as Keyframe).snapshot.outcome;
    if (digestOf(game) !== digests[game.ticks - 1 - this.start]) this.noteDifference(game.ticks);
    if (game.outcome === outcome) return;
    // Only the recording says when and how the match ends.
    if (!this.isApproximate && game.outcome?.winner !== storedOutcome()?.winner) this.noteDifference(game.ticks);
    if (this.isApproximate) game.outcome = outcome;
  }

  /** If a keyframe is stored for this tick, the match becomes what it holds. */
  private alignWithKeyframe(): void {
    const keyframe = this.recording.keyframes.findLast(({ ticks }) => ticks === this.ticks);
    if (!keyframe) return;
    let hash: string | undefined;
    if (!this.isApproximate)
      this.guarded(keyframe.ticks, () => {
        this.obeyUpTo(keyframe.commandCount);
        hash = hashOf(this.match.game);
      });
    // A digest covers only part of the state. Restoring is dearer, but also sees past an older layout of the same state.
    if (hash !== undefined && hash === quietly(() => hashOfSnapshot(stateAt(keyframe).snapshot))) return;
    if (this.jumpTo(keyframe) && hash !== hashOf(this.match.game)) this.difference ??= { tick: keyframe.ticks };
  }

  /** Returns false if that keyframe cannot be restored. */
  private jumpTo(keyframe: Keyframe): boolean {
    const restored = attempted(() => matchAt(this.recording, keyframe, { rules: this.match.rules, isCopy: true }));
    if (restored instanceof InputError) {
      this.difference ??= { tick: keyframe.ticks, cause: restored };
      return false;
    }
    this.match = restored;
    this.commandCount = keyframe.commandCount;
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
        game.events.deliver(checkCommand(command, game.mode));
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
