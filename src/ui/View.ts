import type { CommandSink } from '../control/GameController';
import type { KeyAction } from '../control/keys';
import type { SavedView } from '../control/PlayerData';
import type { History } from '../modes/History';
import type { Match } from '../modes/Match';
import type { App } from './App';
import type { Key } from './terminal/events';
import type { Frame } from './terminal/Frame';

export type Tone = 'refusal' | 'news' | 'alert';

/** The screen that runs a match, as its view knows it. */
export interface Stage extends CommandSink {
  readonly app: App;
  readonly match: Match;
  readonly history: History;
  /** The players at this keyboard. With none, it is being watched. */
  readonly players: readonly number[];
  /** A solo game keeps its own save, and no recording. */
  readonly purpose: 'local' | 'solo' | 'sandbox' | 'replay' | 'online';
  /** A word or two on how fast it runs. */
  readonly pace: string;
  isPaused: boolean;
  /** For a click on a key's label. */
  onKey(key: Key): void;
}

/** How one mode's match is shown and played. The clock, saves, replays and the network are its screen's. */
export interface View {
  draw(frame: Frame): void;
  /** Returns the key's action if it is for the screen. */
  onKey(key: Key): KeyAction | undefined;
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
  /** Takes over how another view was looking at the same match. */
  follow?(earlier: View): void;
}
