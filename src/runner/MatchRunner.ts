import type { LogEntry } from '../control/EventLog';
import type { CommandSink } from '../control/GameController';
import type { KeyAction } from '../control/keys';
import type { SavedView } from '../control/PlayerData';
import { History, type Samples } from '../modes/History';
import type { Match, MatchSetup } from '../modes/Match';
import type { Moves } from '../net/client/lobbyScores';
import type { Design } from '../sim/design/Design';
import type { Rules } from '../sim/Game';
import { clamp, MS_PER_TICK, TICKS_PER_SECOND } from '../sim/measures';
import type { Command } from '../sim/orders/Command';
import { InputError } from '../sim/support/InputError';
import { MatchSaver, type SaverHooks, type SaverOptions } from '../storage/matches/MatchSaver';
import type { Playback } from '../storage/matches/Playback';
import type { Recording } from '../storage/matches/Recording';
import type { PlayerView } from '../view/PlayerView';

/** The match runs on this long after it is decided, so that the last blow can be seen. */
export const AFTERMATH_TICKS = 1.5 * TICKS_PER_SECOND;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

export type Tone = 'refusal' | 'news' | 'alert';

/** Whoever shows a match, as its runner knows them. */
export interface MatchObserver {
  /** In a turn-based mode: it has moves of its own to make, one for each call of `onTurn`. */
  readonly isBusy?: boolean;
  onTurn?(): void;
  beforeTick?(): void;
  afterTick?(): void;
  say(text: string, tone: Tone): void;
  /** A fault that stays on show until it is mended. */
  pin(fault: string | undefined): void;
  /** What its players have in hand, which a save keeps. */
  savedViews?: readonly SavedView[];
}

/** To `setPace` is to pause, step and change speed without asking anyone. A runner that can `load` can also rewind. */
export type Capability = 'setPace' | 'save' | 'load' | 'restart' | 'continueLater' | 'saveEveryTurn';

export interface Timeline extends Readonly<Pick<Playback, 'start' | 'ticks' | 'length'>> {
  readonly hasOtherRules: boolean;
  /** Of whoever sat first at the keyboard, to the end of the recording. */
  readonly log: readonly LogEntry[];
  seek(tick: number): void;
  /** For a state that cannot be drawn. Returns whether other rules can explain it, and a stored one has taken its place. */
  recover(): boolean;
  /** Those who can be taken over at this point. */
  readonly freePlayers: readonly number[];
  takeOver(player: number, home: string): MatchRunner;
}

export interface Chat {
  readonly lines: readonly { name: string; text: string; at: number }[];
  say(text: string): void;
}

export interface NetworkStatus {
  readonly chat: Chat;
  /** What it is waiting for, if anything. */
  readonly progress: string | undefined;
  /** The match stops if this player leaves. */
  readonly isHost: boolean;
}

/** Runs a match: it owns the clock, takes commands and hands out views. Nothing public leads to the match itself. */
export abstract class MatchRunner implements CommandSink {
  observer: MatchObserver = { say() {}, pin() {} };
  /** Another copy of the match has taken over, as after a seek or a rejoin, so views must be asked for again. */
  onNewCopy = (): void => {};
  /** Something has changed by itself, outside `advance`. */
  onChange = (): void => {};
  isPaused = false;
  decidedAt: number | undefined = undefined;
  /** It is time for the result. */
  isOver = false;
  /** What the players had in hand when it was saved. */
  readonly savedViews: readonly SavedView[] = [];
  /** What it says to keys that it cannot obey. */
  readonly refusals: Partial<Record<KeyAction, readonly [string, Tone]>> = {};
  /** For a match that others are in, at other keyboards. */
  readonly network?: NetworkStatus;
  protected abstract readonly capabilities: readonly Capability[];
  protected speed = 1;
  protected match!: Match;
  protected history!: History;
  protected saver: MatchSaver | undefined = undefined;
  private lastRefusal: string | undefined = undefined;

  /** Called every `intervalMs`, while its screen is on top. */
  abstract advance(): void;

  can(capability: Capability): boolean {
    return this.capabilities.includes(capability);
  }

  get timeline(): Timeline | undefined {
    return undefined;
  }

  /** Undefined while it rests. */
  get intervalMs(): number | undefined {
    return this.isPaused ? undefined : MS_PER_TICK / this.speed;
  }

  /** A word or two on how fast it runs. */
  get pace(): string {
    return `${this.speed}x`;
  }

  /** Whole seconds until the host passes the turn, where turns are timed. */
  get turnSecondsLeft(): number | undefined {
    return undefined;
  }

  get rules(): Rules {
    return this.match.rules;
  }

  get setup(): MatchSetup {
    return this.match.setup;
  }

  /** The players at this keyboard. With none, it is being watched. */
  get players(): readonly number[] {
    return this.match.humans;
  }

  /** Those of them who are not out. */
  get playersLeft(): readonly number[] {
    return this.players.filter((player) => !this.match.game.player(player).out);
  }

  /** Whose colour comes first, also in a replay. */
  get firstHuman(): number | undefined {
    return this.match.humans[0];
  }

  /** Every command that was given, once the match is over and has no secrets. Undefined if it is not recorded. */
  get moves(): Moves | undefined {
    const recording = this.isOver ? this.saver?.recording : undefined;
    return (
      recording && {
        commands: [...recording.commands],
        start: recording.keyframes[0].ticks,
        ticks: recording.digests.length,
      }
    );
  }

  nameOf(player: number): string {
    return this.match.nameOf(player);
  }

  /** That of the nth player at this keyboard. Only one who watches gets a spectator's. */
  view(hand = 0): PlayerView {
    return this.match.viewFor(this.players[hand] ?? this.players[0]);
  }

  /** Empty unless the view may know that player's figures. */
  samplesOf(series: keyof Samples, player: number, view: PlayerView): readonly number[] {
    return view.tallyOf(player) ? this.history.samples[series][player] : [];
  }

  /** In ore a second, of late. */
  incomeOf(player: number, view: PlayerView): number {
    return Math.round(this.samplesOf('income', player, view).at(-1) ?? 0);
  }

  /** An order shows at once, and works while paused. */
  send(command: Command): void {
    this.match.send(command);
    this.match.game.obeyCommands();
  }

  /** Returns why the design was refused, if that is known at once. */
  define({ definition }: Design, player: number): string | undefined {
    this.lastRefusal = undefined;
    this.send({ type: 'define', definition, player });
    return this.lastRefusal;
  }

  surrender(player: number): void {
    this.match.send({ type: 'surrender', player });
  }

  afterInput(): void {
    this.saver?.afterInput();
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
  }

  changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }

  /** This and `putAway` return what went wrong, if anything did. */
  saveAs(name: string): string | undefined {
    return this.saver?.saveAs(name);
  }

  /** Saves it, for when it is left or has ended. */
  putAway(): string | undefined {
    return this.saver?.putAway();
  }

  /** After `putAway`, when the player goes on in `next`. */
  giveWayTo(next: MatchRunner): void {
    if (next.saver) this.saver?.giveWayTo(next.saver);
  }

  /** Returns whether the match could be stopped at this fault, and has been. */
  stopAt(_fault: Error): boolean {
    return false;
  }

  /** The process is ending. */
  onExit(): string | undefined {
    return this.putAway();
  }

  close(): void {
    this.match.stop();
    this.saver?.stop();
  }

  /** It has no fog, so it is for other runners alone, and not while others may still be playing. */
  protected static recordingOf({ saver, network, isOver }: MatchRunner): Recording {
    if (!saver || (network && !isOver)) throw new InputError('This match cannot be watched yet');
    return saver.recording;
  }

  /** With `saving` it is recorded and saved. */
  protected adopt(match: Match, saving?: SaverOptions, samples?: Samples): void {
    // What others have pinned is not taken down by an autosave that went well.
    let hasFailed = false;
    const hooks: SaverHooks = {
      savedViews: () => this.observer.savedViews,
      onAutosave: (fault) => {
        if (fault || hasFailed) this.observer.pin(fault && `Autosave failed: ${fault}`);
        hasFailed = fault !== undefined;
      },
    };
    this.match = match;
    this.saver = saving && new MatchSaver(match, { ...saving, previous: this.saver }, hooks);
    this.history = this.saver?.recorder.history ?? new History(match.game, samples);
    match.game.events.on('refused', ({ reason }) => {
      this.lastRefusal = reason;
    });
    this.onNewCopy();
  }

  protected tick(): void {
    this.observer.beforeTick?.();
    this.runTick();
    this.observer.afterTick?.();
  }

  protected runTick(): void {
    (this.saver ?? this.match).tick();
  }
}
