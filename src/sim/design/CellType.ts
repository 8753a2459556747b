export const CELL_TYPES = ['number', 'target', 'design'] as const;
export type CellType = (typeof CELL_TYPES)[number];

/** A type that may not be known yet. Slots that must agree are joined, so lines can come in any order. */
export class TypeSlot {
  private parent: TypeSlot | undefined = undefined;

  constructor(private known?: CellType) {}

  get type(): CellType | undefined {
    return this.root.known;
  }

  /** Returns false, and changes nothing, if the two already differ. */
  join(other: TypeSlot): boolean {
    const [mine, theirs] = [this.root, other.root];
    if (mine === theirs) return true;
    if (mine.known && theirs.known) return mine.known === theirs.known;
    if (mine.known) theirs.parent = mine;
    else mine.parent = theirs;
    return true;
  }

  private get root(): TypeSlot {
    let root: TypeSlot = this;
    while (root.parent) root = root.parent;
    if (root !== this) this.parent = root;
    return root;
  }
}
