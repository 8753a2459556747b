import { cycled } from '../../control/cycled';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';

export interface MenuItem {
  readonly label: string;
  readonly hint?: string;
  ink?(): Colour;
  /** An item can be chosen, have a value that left and right change, or both. */
  choose?(): void;
  value?(): string;
  change?(by: number): void;
}

/** A list of items outside a match, and the one that is highlighted. */
export class Menu {
  index = 0;

  constructor(
    public items: readonly MenuItem[],
    private readonly onEscape?: () => void,
  ) {}

  get current(): MenuItem {
    return this.items[Math.min(this.index, this.items.length - 1)];
  }

  onKey(key: Key): void {
    const { current, items } = this;
    if (key === 'UP' || key === 'SHIFT_TAB') this.index = items.indexOf(cycled(items, current, -1));
    else if (key === 'DOWN' || key === 'TAB') this.index = items.indexOf(cycled(items, current, 1));
    else if (key === 'LEFT' || key === 'RIGHT') current.change?.(key === 'LEFT' ? -1 : 1);
    else if (key === 'ENTER' || key === ' ') this.activate(items.indexOf(current));
    else if (key === 'ESCAPE') this.onEscape?.();
  }

  /** For items that stand side by side. */
  onKeyInRow(key: Key): void {
    this.onKey(key === 'LEFT' ? 'UP' : key === 'RIGHT' ? 'DOWN' : key);
  }

  /** `by` is for a click on one of its arrows. */
  activate(index: number, by?: number): void {
    this.index = index;
    if (this.current.choose && by === undefined) this.current.choose();
    else this.current.change?.(by ?? 1);
  }
}
