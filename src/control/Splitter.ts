import type { SeenUnit } from '../view/SeenUnit';
import type { KeyMap } from './KeyMap';
import { DIGITS, type PlayerData } from './PlayerData';

export interface SelectionPart {
  readonly key: string;
  readonly label: string;
  readonly units: readonly SeenUnit[];
}

const partsOf = new WeakMap<readonly SeenUnit[], SeenUnit[][]>();

/** It is kept for as long as the list is, since each frame asks. */
export function byDesign(units: readonly SeenUnit[]): readonly (readonly SeenUnit[])[] {
  const known = partsOf.get(units);
  if (known) return known;
  const groups = new Map<string, SeenUnit[]>();
  for (const unit of units) {
    const alike = groups.get(unit.design.id);
    if (alike) alike.push(unit);
    else groups.set(unit.design.id, [unit]);
  }
  const parts = [...groups.values()];
  partsOf.set(units, parts);
  return parts;
}

const isHurt = ({ hp, maxHp }: SeenUnit) => 2 * hp <= maxHp;

/** Narrows a selection to one design, or to the hurt or the fit, and remembers what it left out. */
export class Splitter {
  private kept: readonly SeenUnit[] = [];
  private rest: readonly SeenUnit[] = [];

  constructor(
    private readonly data: PlayerData,
    private readonly keyMap: () => KeyMap,
  ) {}

  /** For the rest, the hurt, the fit, and then the designs. */
  get keys(): string[] {
    const { splitKeys = 'rhf', digits = DIGITS.join('') } = this.keyMap().shared ?? {};
    return [...splitKeys, ...digits];
  }

  /** Those that have any units. */
  parts(): SelectionPart[] {
    const { selection, view } = this.data;
    const kept = new Set(this.kept);
    const isSplit = selection.every((unit) => kept.has(unit));
    return [
      { label: 'the rest', units: isSplit ? this.rest.filter((unit) => view.sees(unit)) : [] },
      { label: 'hurt', units: selection.filter(isHurt) },
      { label: 'fit', units: selection.filter((unit) => !isHurt(unit)) },
      ...byDesign(selection).map((units) => ({ label: units[0].design.name, units })),
    ]
      .map((part, index) => ({ ...part, key: this.keys[index] }))
      .filter(({ key, units }) => key !== undefined && units.length > 0);
  }

  /** Returns why not. */
  take(key: string): string | undefined {
    const part = this.parts().find((candidate) => candidate.key === key);
    if (!part)
      return key === this.keys[1] ? 'None of them is down to half its health' : 'The selection has no such part';
    const kept = new Set(part.units);
    this.rest = this.data.selection.filter((unit) => !kept.has(unit));
    this.kept = this.data.selection = part.units;
    return undefined;
  }
}
