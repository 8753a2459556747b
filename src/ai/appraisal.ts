import { isMedic, isSpotter, isWorker, WEAPONS } from '../modules/roles';
import type { Design } from '../sim/design/Design';
import type { Area } from '../sim/map/Area';
import { type Layer, layerBit, SURFACE_LAYERS } from '../sim/map/Layer';

/** Any unit, own or not, seen or remembered. */
export interface Piece extends Area {
  readonly design: Design;
  readonly hp: number;
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += amount(items[i]);
  return sum;
}

function perDesign<Value>(workOut: (design: Design) => Value): (design: Design) => Value {
  const known = new WeakMap<Design, Value>();
  return (design) => known.get(design) ?? (known.set(design, workOut(design)).get(design) as Value);
}

export const roleOf = perDesign((design) => {
  if (!design.isMobile) return 'building';
  if (isWorker(design)) return 'worker';
  if (layersHit(design) !== 0) return 'fighter';
  if (design.can('carry')) return 'carrier';
  return isSpotter(design) ? 'spotter' : isMedic(design) || design.can('support') ? 'support' : 'other';
});

/** A missile that strikes anywhere makes no place less safe than another, so it does not count. */
const layersHit = perDesign(({ modules }) =>
  modules
    .filter(({ abilities }) => !abilities.includes('strike') && abilities.some((ability) => WEAPONS.includes(ability)))
    .reduce((layers, module) => layers | ('layers' in module ? Number(module.layers) : SURFACE_LAYERS), 0),
);

export const canHitLayer = (design: Design, layer: Layer): boolean => (layersHit(design) & layerBit(layer)) !== 0;

export const isArmed = ({ design }: { design: Design }): boolean => layersHit(design) !== 0;

export const rangeOf = ({ gunReach }: Design): number => Math.sqrt(gunReach);

/** A hurt unit still has all of its guns. */
export const oreOf = ({ design, hp }: Pick<Piece, 'design' | 'hp'>): number => design.cost * Math.sqrt(hp / design.hp);

/** What units are worth as they stand, in ore. */
export const oreValue = (units: readonly Pick<Piece, 'design' | 'hp'>[]): number => sumOf(units, oreOf);

/** Designs, and the share of an army's price that each makes up. */
export type Mix = readonly { readonly design: Design; readonly share: number }[];

export function mixOf(amounts: Iterable<readonly [Design, number]>): Mix {
  const byDesign = new Map<Design, number>();
  for (const [design, amount] of amounts) byDesign.set(design, amount + (byDesign.get(design) ?? 0));
  const total = sumOf([...byDesign.values()], (amount) => amount);
  return [...byDesign].map(([design, amount]) => ({ design, share: amount / (total || 1) }));
}

export const mixOfUnits = (units: readonly Pick<Piece, 'design' | 'hp'>[]): Mix =>
  mixOf(units.map((unit) => [unit.design, oreOf(unit)]));

/** No more than `most` of some items, evenly spaced, where to weigh all of a huge army would stall a frame. */
export function someOf<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)]);
}
