/** A key is its character, or terminal-kit's name for it, such as `ENTER` or `SHIFT_UP`. */
export type Key = string;

export interface Mouse {
  readonly type: 'press' | 'drag' | 'release' | 'rightPress' | `wheel${'Up' | 'Down' | 'Left' | 'Right'}`;
  /** A column and a row, from 0. */
  readonly x: number;
  readonly y: number;
  /** Shift, Ctrl or Alt is held. All mean the same, since many terminals keep one or two for themselves. */
  readonly isModified: boolean;
}

/** Which way a turn of the wheel scrolls a map. */
export const scrollOf = ({ type, isModified }: Mouse): [isBackwards: boolean, isSideways: boolean] | undefined =>
  type.startsWith('wheel')
    ? [type === 'wheelUp' || type === 'wheelLeft', isModified || type === 'wheelLeft' || type === 'wheelRight']
    : undefined;

export interface InputListener {
  /** Whether keys are going into a line of text, where a burst of them does no harm. */
  readonly takesText: boolean;
  onKey(key: Key): void;
  /** The keys that are down, in the order of their presses, after each change. Few terminals tell. */
  onHeld?(keys: readonly Key[]): void;
  onMouse(mouse: Mouse): void;
  onPaste(text: string): void;
}
