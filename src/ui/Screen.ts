import type { InputListener, Key } from './terminal/events';
import type { Frame } from './terminal/Frame';

export interface Screen {
  /** It leaves some of the screen under it showing. */
  readonly isOverlay?: boolean;
  draw(frame: Frame): void;
  onKey(key: Key): void;
  /** For a screen that wants to know which keys are held. It hears that none is when another covers it. */
  readonly onHeld?: InputListener['onHeld'];
  onPaste?(text: string): void;
  /** For a screen that changes by itself: the milliseconds between calls of `advance`, or undefined while it rests. */
  readonly intervalMs?: number;
  /** It drops frames rather than send more than this by itself. */
  readonly bytesASecond?: number;
  advance?(): void;
  close?(): void;
  /**
   * The process is ending, by a quit, a crash, a signal or a closed terminal. Every screen on the stack is called, and
   * cannot wait for anything. It returns what it could not save, which makes the exit status 1; `tell` is for other
   * news, such as where work was put. Both are printed in the shell.
   */
  onExit?(tell: (news: string) => void): string | undefined;
  /** Asked on Ctrl-C. A screen with unsaved work says so to the player and returns true, the first time. */
  holdsUpQuitting?(): boolean;
}

export interface ScreenStack {
  push(screen: Screen): void;
  pop(): void;
}
