import type { Catalogue } from '../../sim/design/Catalogue';
import type { ModuleDefinition } from '../../sim/design/definitions';
import type { EquipmentFigures } from './Equipment';
import { EFFECT_KINDS, type TimedEffect } from './effects';
import type { EnchantmentFigures } from './enchantment';
import { packTraits, type Traits, unpackTraits } from './traits';

export const MODIFIERS = ['', 'bloodsucking', 'brutish', 'legless', 'heavy'] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** One piece of equipment, as it was rolled, or a supply that lies on the floor. */
export interface Item {
  /** The number in the catalogue of the module that is fitted to whoever wears it. */
  readonly module: number;
  readonly level: number;
  readonly modifier: Modifier;
  readonly changes: Partial<Traits>;
  /** What a weapon puts on its victim. */
  readonly deals?: TimedEffect;
  /** The number of the module that makes it rare or unique. What that `gives` is among its changes. */
  readonly enchantment?: number;
}

/** A match, or a view of one. */
export type WithModules = { readonly catalogue: Pick<Catalogue, 'modules'> };

export const moduleOf = ({ catalogue }: WithModules, { module }: Pick<Item, 'module'>): ModuleDefinition =>
  catalogue.modules[module - 1];
export const figuresOf = (game: WithModules, item: Item): EquipmentFigures =>
  moduleOf(game, item).figures as EquipmentFigures;

export const supplyItem = (module: number): Item => ({ module, level: 1, modifier: '', changes: {} });

export const isSupply = (game: WithModules, item: Pick<Item, 'module'>): boolean =>
  moduleOf(game, item)?.kind === 'supply';

export const enchantmentOf = ({ catalogue }: WithModules, { enchantment }: Item): ModuleDefinition | undefined =>
  enchantment ? catalogue.modules[enchantment - 1] : undefined;

export const perkOf = (game: WithModules, item: Item) =>
  enchantmentOf(game, item)?.figures as EnchantmentFigures | undefined;

export const rarityOf = (game: WithModules, item: Item): 'plain' | 'rare' | 'unique' =>
  perkOf(game, item)?.unique ? 'unique' : item.enchantment ? 'rare' : 'plain';

export function nameOf(game: WithModules, item: Item): string {
  const [sort, enchantment] = [moduleOf(game, item).name, enchantmentOf(game, item)?.name];
  if (isSupply(game, item)) return sort;
  const words = rarityOf(game, item) === 'unique' ? [enchantment] : [item.modifier, sort, enchantment];
  return [...words, `L${item.level}`].filter(Boolean).join(' ');
}

export const isValidItem = (game: WithModules, item: Item | undefined): boolean =>
  item !== undefined &&
  moduleOf(game, item)?.kind === 'equipment' &&
  MODIFIERS.includes(item.modifier) &&
  (!item.enchantment || enchantmentOf(game, item)?.kind === 'enchantment');

/** An item's modifier and enchantment are stored as one number. */
const MODIFIER_CODES = 8;

export function packItem({ module, level, modifier, changes, deals, enchantment = 0 }: Item): number[] {
  const dealt = deals ? [EFFECT_KINDS.indexOf(deals.kind) + 1, deals.duration, ...packTraits(deals.changes)] : [0];
  return [module, level, MODIFIERS.indexOf(modifier) + MODIFIER_CODES * enchantment, ...packTraits(changes), ...dealt];
}

const unpacked = new WeakMap<readonly number[], readonly Item[]>();

/** For a unit's list of items, which is replaced and never changed. */
export function itemsIn(list: readonly number[]): readonly Item[] {
  if (!unpacked.has(list)) unpacked.set(list, unpackItems(list));
  return unpacked.get(list) as Item[];
}

export function unpackItems(packed: readonly number[]): Item[] {
  const values = [...packed];
  const items: Item[] = [];
  while (values.length > 0) {
    const [module, level, code] = values.splice(0, 3);
    const changes = unpackTraits(values);
    const kind = EFFECT_KINDS[(values.shift() ?? 0) - 1];
    const deals = kind && { kind, duration: values.shift() ?? 0, changes: unpackTraits(values) };
    const enchantment = Math.floor(code / MODIFIER_CODES) || undefined;
    items.push({ module, level, modifier: MODIFIERS[code % MODIFIER_CODES], changes, deals, enchantment });
  }
  return items;
}
