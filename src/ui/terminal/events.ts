/** A key is its character, or terminal-kit's name for it, such as `ENTER` or `SHIFT_UP`. */
export type Key = string;

export interface Mouse {
  readonly type: 'press' | 'drag' | 'release' | 'rightPress' | 'wheelUp' | 'wheelDown';
  /** A column and a row, from 0. */
  readonly x: number;
  readonly y: number;
  readonly shift: boolean;
}

export interface InputListener {
  /** Whether keys are going into a line of text, where a burst of them does no harm. */
  readonly takesText: boolean;
  onKey(key: Key): void;
  onMouse(mouse: Mouse): void;
  onPaste(text: string): void;
}
