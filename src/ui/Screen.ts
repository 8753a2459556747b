import type { Key } from './terminal/events';
import type { Frame } from './terminal/Frame';

export interface Screen {
  /** It leaves some of the screen under it showing. */
  readonly isOverlay?: boolean;
  draw(frame: Frame): void;
  onKey(key: Key): void;
  onPaste?(text: string): void;
  /** For a screen that changes by itself: the milliseconds between calls of `advance`, or undefined while it rests. */
  readonly beatMs?: number;
  advance?(): void;
  close?(): void;
  /** The process is ending. It returns what it could not save. */
  onExit?(): string | undefined;
  /** Asked on Ctrl-C. A screen with unsaved work says so to the player and returns true, the first time. */
  holdsUpQuitting?(): boolean;
}
