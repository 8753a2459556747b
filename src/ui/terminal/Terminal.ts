import type { Draw, Look } from './Draw';
import type { InputListener } from './events';

/** What the game is shown on and played at. */
export interface Terminal {
  readonly draw: Draw;
  readonly size: { readonly width: number; readonly height: number };
  /** What it says that it can show. */
  readonly look: Look;
  /** False before it is opened, and while the game is suspended. */
  readonly isShowing: boolean;
  /** `onExit` is called however the game ends. It returns whether all was saved, and what it tells is shown afterwards. */
  open(onChange: () => void, onExit: (tell: (line: string) => void) => boolean): void;
  listen(listener: InputListener): Promise<void>;
  /** While this is on, a terminal that can tell which keys are held does. */
  reportHeldKeys?(isOn: boolean): void;
  suspend(): void;
  /** Gives the terminal to a program until it ends. Resolves to what went wrong, if anything. */
  run(program: string, args: readonly string[]): Promise<string | undefined>;
  quit(): void;
}
