import { Playback } from '../storage/matches/Playback';
import type { Recording } from '../storage/matches/Recording';
import { resumeMatch } from './LocalRunner';
import { MatchRunner, type Timeline } from './MatchRunner';

/** Plays a recording back. */
export class ReplayRunner extends MatchRunner {
  protected readonly capabilities = ['setPace'] as const;
  private readonly playback: Playback;

  /** A rewind begins at the end. Taking it over makes a branch of the match, and not a match of its own. */
  constructor(
    recording: Recording,
    private readonly isRewind = false,
  ) {
    super();
    this.playback = new Playback(recording);
    this.isPaused = isRewind;
    if (isRewind) this.playback.seek(this.playback.length);
    this.followJump();
  }

  /** Of the match that another runner has run so far. */
  static of(runner: MatchRunner, isRewind = false): ReplayRunner {
    return new ReplayRunner(MatchRunner.recordingOf(runner), isRewind);
  }

  override get players(): readonly number[] {
    return [];
  }

  override get timeline(): Timeline {
    const { playback } = this;
    const { start, ticks, length, difference } = playback;
    return {
      start,
      ticks,
      length,
      hasOtherRules: difference !== undefined,
      log: playback.recording.savedViews?.[0]?.log ?? [],
      freePlayers: this.freePlayers,
      seek: (tick) => {
        playback.seek(tick);
        this.followJump();
        this.observer.afterTick?.();
      },
      recover: () => {
        if (!playback.isApproximate) return false;
        playback.freeze();
        this.followJump();
        return true;
      },
      takeOver: (player, home) => {
        const taken = playback.takenOverBy(player);
        return resumeMatch(home, { ...taken, id: this.isRewind ? taken.id : undefined, stamp: undefined });
      },
    };
  }

  advance(): void {
    if (this.playback.ticks < this.playback.length) {
      this.tick();
    } else {
      this.isPaused = true;
      this.observer.say(`This is the end of the recording${this.result}`, 'news');
    }
  }

  protected override runTick(): void {
    this.playback.step();
    if (this.playback.match === this.match) this.history.update();
    else this.followJump();
  }

  private get result(): string {
    const { outcome, mode } = this.match.game;
    if (!outcome || !mode.seating.hasTeams) return '';
    return outcome.winner === null ? ': a draw' : `: player ${outcome.winner} wins`;
  }

  private get freePlayers(): number[] {
    const { players, outcome, mode } = this.match.game;
    return players
      .slice(0, this.setup.map.objectives ? 1 : undefined)
      .filter(({ out, number }) => !outcome && !out && mode.seating.isPlayable(number))
      .map(({ number }) => number);
  }

  private followJump(): void {
    const { match, recording } = this.playback;
    if (match !== this.match) this.adopt(match, undefined, recording.samples);
  }
}
