import { refitPrice } from '../modules/economy/prices';
import type { Design } from '../sim/design/Design';
import type { PlayerView } from '../view/PlayerView';
import type { SeenUnit } from '../view/SeenUnit';

/** `x` still cancels while the list is open. */
const LETTERS = 'abcdefghijklmnopqrstuvwyz';

/** Of the list that each of two at a keyboard has under their map. */
export const STRIP_ROWS = 3;

export interface BuildEntry {
  readonly design: Design;
  /** It works while its page is shown. */
  readonly key: string;
  readonly page: number;
}

/** What some factories can make, builders can raise, units can become or a sandbox can place, each with a key. */
export class BuildList {
  /** Page by page. */
  entries: readonly BuildEntry[];
  highlighted = 0;
  private readonly all: readonly BuildEntry[];

  constructor(
    view: PlayerView,
    readonly makes: 'units' | 'buildings' | 'refits' | 'anything',
    readonly makers: readonly SeenUnit[],
  ) {
    const isListed = ({ definition, isMobile }: Design) =>
      makes === 'anything' || (definition.buildable && isMobile === (makes !== 'buildings'));
    this.entries = this.all = withKeys(view.designs.filter(isListed), view.menu.commonDesigns).sort(
      (a, b) => a.page - b.page || inListOrder(a.design, b.design),
    );
  }

  get designs(): Design[] {
    return this.all.map(({ design }) => design);
  }

  /** Lists only these, on one page and with no keys. With none given it is whole again, and keeps its highlight. */
  narrowTo(designs: readonly Design[] | undefined): void {
    const { current } = this;
    this.entries = designs?.map((design) => ({ design, key: '', page: 0 })) ?? this.all;
    this.highlighted = designs ? 0 : Math.max(0, this.designs.indexOf(current as Design));
  }

  priceOf(design: Design): number {
    if (this.makes === 'anything') return 0;
    return this.makes === 'refits' ? refitPrice(this.makers[0], design) : design.cost;
  }

  get current(): Design | undefined {
    return this.entries[this.highlighted]?.design;
  }

  get page(): number {
    return this.entries[this.highlighted]?.page ?? 0;
  }

  get pages(): number {
    return (this.entries.at(-1)?.page ?? 0) + 1;
  }

  /** Whatever is being searched for, so that the list holds still. */
  get longestPage(): number {
    return this.all.filter(({ page }) => page === 0).length;
  }

  /** -1 if no entry of this page has that key. */
  indexOf(key: string): number {
    return this.entries.findIndex((entry) => key !== '' && entry.key === key && entry.page === this.page);
  }

  step(by: number): void {
    const { length } = this.entries;
    if (length > 0) this.highlighted = (((this.highlighted + by) % length) + length) % length;
  }

  turnPage(by: number): void {
    const next = (this.page + by + this.pages) % this.pages;
    this.highlighted = Math.max(
      0,
      this.entries.findIndex(({ page }) => page === next),
    );
  }
}

const importance = (design: Design) =>
  design.can('harvest') || (design.can('produce') && !design.can('depot')) ? 0 : 1;

const inListOrder = (a: Design, b: Design) => a.tier - b.tier || importance(a) - importance(b) || a.cost - b.cost;

/**
 * The designs that everyone began with choose first, as they then were, and of them those that name a key. The player's
 * own follow in the order in which they were made. So no new design or version takes another's key.
 */
function withKeys(designs: readonly Design[], common: ReadonlyMap<string, Design>): BuildEntry[] {
  const firstOf = (design: Design) => common.get(design.id) ?? design;
  const turnOf = (design: Design) => (!common.has(design.id) ? 2 : firstOf(design).definition.key ? 0 : 1);
  const pages: Set<string>[] = [];
  return designs
    .toSorted((a, b) => turnOf(a) - turnOf(b) || (turnOf(a) < 2 ? inListOrder(firstOf(a), firstOf(b)) : 0))
    .map((design) => {
      const { name, definition } = firstOf(design);
      const wishes = [...`${definition.key ?? ''}${name}${LETTERS}`.toLowerCase()];
      for (let page = 0; ; page++) {
        pages[page] ??= new Set(LETTERS);
        const key = (page === 0 && definition.key ? [definition.key] : wishes).find((letter) =>
          pages[page].has(letter),
        );
        if (key && pages[page].delete(key)) return { design, key, page };
      }
    });
}
