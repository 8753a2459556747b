import type { SavedView } from '../control/PlayerData';
import { Match, MOST_TICKS_AT_ONCE } from '../modes/Match';
import { faultOf } from '../sim/support/InputError';
import type { SaverOptions } from '../storage/matches/MatchSaver';
import { lastOf, matchAt, offline, type Recording } from '../storage/matches/Recording';
import type { NewGame } from '../storage/Workspace';
import { AFTERMATH_TICKS, type Capability, MatchRunner } from './MatchRunner';

const MS_AN_AUTOPILOT_TURN = 12;

/** Runs a match on this machine's clock, or if it is played in turns, on its players'. */
export class LocalRunner extends MatchRunner {
  override readonly savedViews: readonly SavedView[];
  protected readonly capabilities: readonly Capability[] = ['setPace', 'save', 'load', 'restart', 'continueLater'];

  /** Without `saving` it is not recorded. */
  constructor(match: Match, saving?: SaverOptions) {
    super();
    this.adopt(match, saving);
    this.savedViews = saving?.recording?.savedViews ?? [];
    this.isPaused = saving?.recording !== undefined && !match.game.mode.awaited;
  }

  override get intervalMs(): number | undefined {
    if (!this.isTakingTurns) return super.intervalMs;
    return this.observer.isBusy || !this.match.isHeldUp ? MS_AN_AUTOPILOT_TURN : undefined;
  }

  advance(): void {
    const { game, waiting } = this.match;
    if (waiting) return;
    if (this.isTakingTurns) this.observer.onTurn?.();
    if (this.isTakingTurns) this.runTurn();
    else this.tick();
    if (game.outcome || (this.players.length > 0 && this.playersLeft.length === 0)) this.decidedAt ??= game.ticks;
    this.isOver = game.ticks >= (this.decidedAt ?? Infinity) + AFTERMATH_TICKS;
  }

  override afterInput(): void {
    if (this.isTakingTurns) this.runTurn();
    super.afterInput();
  }

  override surrender(player: number): void {
    super.surrender(player);
    this.isPaused = false;
    this.advance();
    this.isOver = this.decidedAt !== undefined;
  }

  /** Called once the clock of a turn-based match has stepped. */
  protected afterTurn(): void {}

  private get isTakingTurns(): boolean {
    const { mode, outcome } = this.match.game;
    return mode.awaited !== undefined && !outcome;
  }

  private runTurn(): void {
    const { match } = this;
    match.game.obeyCommands();
    if (match.isHeldUp) return;
    for (let left = MOST_TICKS_AT_ONCE; left > 0 && !match.isHeldUp && !match.game.outcome; left--) this.tick();
    this.afterTurn();
  }
}

export const startMatch = (home: string, game: NewGame): MatchRunner => new LocalRunner(new Match(...game), { home });

export const whyNotStart = (game: NewGame): string | undefined => faultOf(() => new Match(...game));

/** `name` is that of its autosave. A network match goes on in another, since it may yet be hosted again. */
export const resumeMatch = (home: string, recording: Recording, name?: string): MatchRunner =>
  new LocalRunner(matchAt(offline(recording), lastOf(recording)), {
    home,
    recording,
    name: recording.setup.seats.includes('remote') ? undefined : name,
  });
