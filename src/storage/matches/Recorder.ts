import { History } from '../../modes/History';
import type { Match, MatchState } from '../../modes/Match';
import { digestOf } from '../../sim/digestOf';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { hashOf } from '../../sim/Snapshot';
import { hasCrashed } from '../crash';
import { quietly } from '../quietly';
import { CommandLog } from './CommandLog';
import { keyframeOf, stateAt } from './Keyframe';
import { Keyframes } from './Keyframes';
import { contentOf } from './MatchContent';
import { lastOf, matchAt, type Recording, samplesUpTo } from './Recording';

/** A seek runs on from the keyframe before it, so a larger match has them closer together. */
const UNIT_TICKS_BETWEEN_KEYFRAMES = 350_000;
const CLOSEST = 1.75 * TICKS_PER_SECOND;
/** A keyframe's size goes by its units, so between these they are a tick apart for each unit. */
const [USUAL, FURTHEST] = [10 * TICKS_PER_SECOND, 15 * TICKS_PER_SECOND];
/** In a huge match, storing them any closer would cost more than a tenth of the time. */
const UNITS_STORED_A_TICK = 1000;

/** So that no one tick pays for a keyframe, an autosave and packing. */
const TICKS_BEFORE_COMPACTING = 10;
/** So that keys need not wait for a tick, its frame and a keyframe in a row. */
const KEYFRAME_DELAY_MS = 20;

function ticksBetweenKeyframes(unitCount: number): number {
  const furthest = clamp(unitCount, USUAL, FURTHEST);
  return Math.max(clamp(UNIT_TICKS_BETWEEN_KEYFRAMES / unitCount, CLOSEST, furthest), unitCount / UNITS_STORED_A_TICK);
}

/** Notes down a match as it runs. It only reads the match. */
export class Recorder {
  readonly history: History;
  /** This is a cheap time to save. */
  onKeyframe = (): void => {};
  private readonly commands: CommandLog;
  private readonly digests: number[];
  private readonly stored: Keyframes;
  /** It stays set if a tick throws. */
  private isMidTick = false;
  /** For a keyframe that is due. If the next tick comes sooner, it is taken then. */
  private keyframeTimer: NodeJS.Timeout | undefined = undefined;

  /** `earlier` is how the match came to be as it is now, unless it has only just begun. */
  constructor(
    private readonly match: Match,
    earlier?: Partial<Recording>,
    /** The event loop turns between ticks, so keyframes can be taken and packed meanwhile. */
    private readonly isRealTime = false,
  ) {
    const { game } = match;
    this.history = new History(game, earlier?.samples);
    this.commands = earlier?.commands?.copy() ?? new CommandLog();
    this.digests = Array.from(earlier?.digests ?? []);
    this.stored = new Keyframes(earlier?.keyframes, isRealTime);
    if (!earlier?.keyframes) this.stored.add(match.borrowedState, 0);
    game.events.onObeyed((command) => this.commands.push([game.ticks, command]));
  }

  /** Runs the match one tick. */
  tick(): void {
    const { game } = this.match;
    if (this.keyframeTimer) this.storeKeyframe();
    this.isMidTick = true;
    this.match.tick();
    this.digests.push(digestOf(game));
    this.isMidTick = false;
    this.history.update();
    const since = game.ticks - lastOf(this.stored).ticks;
    if (since === TICKS_BEFORE_COMPACTING) this.stored.compact();
    if (since < ticksBetweenKeyframes(game.units.all.length)) return;
    if (this.isRealTime) this.keyframeTimer = setTimeout(() => this.storeKeyframe(), KEYFRAME_DELAY_MS).unref();
    else this.storeKeyframe();
  }

  /** False if an exception may have left the match half changed. */
  get isIntact(): boolean {
    return !this.isMidTick && !hasCrashed();
  }

  /** It ends at the last whole tick, whatever has happened to the match since. */
  get recording(): Recording {
    const { match, stored, commands } = this;
    const { keyframes } = stored;
    const last = lastOf(stored);
    const isCurrent = last.ticks === keyframes[0].ticks + this.digests.length && last.commandCount === commands.length;
    const stateNow = () => (this.isIntact ? match.borrowedState : quietly(() => this.rebuiltState()));
    const state = isCurrent ? undefined : stateNow();
    const end = state ? keyframeOf(state, commands.length) : last;
    return {
      ...contentOf(match.rules, match.setup),
      commands: commands.copy(end.commandCount),
      digests: Int32Array.from(this.digests.slice(0, end.ticks - keyframes[0].ticks)),
      keyframes: state ? [...keyframes, end] : keyframes,
      samples: samplesUpTo(this.history.samples, end.ticks),
      isFinished: Boolean(this.isIntact ? match.game.outcome : state?.snapshot.outcome),
    };
  }

  private storeKeyframe(): void {
    clearTimeout(this.keyframeTimer);
    this.keyframeTimer = undefined;
    if (!this.isIntact) return;
    this.stored.add(this.match.borrowedState, this.commands.length);
    this.onKeyframe();
  }

  /** Runs a copy on from the last keyframe. Unless that shows the match to be whole, the AIs have that keyframe's plans. */
  private rebuiltState(): MatchState {
    const { match, stored, commands } = this;
    const last = lastOf(stored);
    const copy = matchAt(contentOf(match.rules, match.setup), last, { rules: match.rules, isCopy: true });
    const { game } = copy;
    const end = stored.keyframes[0].ticks + this.digests.length;
    for (let index = last.commandCount; index < commands.length; index++) {
      const [tick, command] = commands.at(index);
      game.events.deliver(command, tick);
    }
    while (game.ticks < end) game.tick();
    game.obeyCommands();
    const isWhole = !this.isMidTick && quietly(() => hashOf(match.game)) === hashOf(game);
    return isWhole ? match.borrowedState : { ...copy.borrowedState, plans: stateAt(last).plans };
  }
}
