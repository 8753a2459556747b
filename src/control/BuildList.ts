import { refitPrice } from '../modules/economy/prices';
import type { Design } from '../sim/design/Design';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';

/** `x` still cancels while the list is open. */
const LETTERS = 'abcdefghijklmnopqrstuvwyz';

export interface BuildEntry {
  readonly design: Design;
  /** Once the letters run out, the arrows reach the rest. */
  readonly key: string | undefined;
}

/** What some factories can make, builders can raise, units can become or a sandbox can place, each with a key. */
export class BuildList {
  readonly entries: readonly BuildEntry[];
  highlighted = 0;

  constructor(
    view: PlayerView,
    readonly makes: 'units' | 'buildings' | 'refits' | 'anything',
    readonly makers: readonly SeenUnit[],
  ) {
    const importance = (design: Design) =>
      design.can('harvest') || (design.can('produce') && !design.can('depot')) ? 0 : 1;
    const isListed = ({ definition, isMobile }: Design) =>
      makes === 'anything' || (definition.buildable && isMobile === (makes !== 'buildings'));
    const designs = view.designs.filter(isListed);
    designs.sort((a, b) => a.tier - b.tier || importance(a) - importance(b) || a.cost - b.cost);

    // Everything gets its first wish that is free before anything gets a later one.
    const wishes = designs.map(({ name, width, definition }) => [
      ...`${name[0]}${width === 1 ? definition.shape[0][0] : ''}${name}${LETTERS}`.toLowerCase(),
    ]);
    const keys: (string | undefined)[] = designs.map(() => undefined);
    const free = new Set(LETTERS);
    for (let wish = 0; free.size > 0 && keys.includes(undefined); wish++)
      wishes.forEach((letters, index) => {
        if (keys[index] === undefined && free.delete(letters[wish])) keys[index] = letters[wish];
      });
    this.entries = designs.map((design, index) => ({ design, key: keys[index] }));
  }

  priceOf(design: Design): number {
    if (this.makes === 'anything') return 0;
    return this.makes === 'refits' ? refitPrice(this.makers[0], design) : design.cost;
  }

  get current(): Design | undefined {
    return this.entries[this.highlighted]?.design;
  }

  step(by: number): void {
    const { length } = this.entries;
    if (length > 0) this.highlighted = (((this.highlighted + by) % length) + length) % length;
  }
}
