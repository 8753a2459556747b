import type { Catalogue } from '../../sim/design/Catalogue';
import type { ModuleDefinition } from '../../sim/design/definitions';
import type { EquipmentFigures } from './Equipment';
import { EFFECT_KINDS, type TimedEffect } from './effects';
import { worthOf } from './formulas';
import { packTraits, type Traits, unpackTraits } from './traits';

export const MODIFIERS = ['', 'bloodsucking', 'brutish', 'legless', 'heavy'] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** One piece of equipment, as it was rolled. */
export interface Item {
  /** The number in the catalogue of the module that is fitted to whoever wears it. */
  readonly module: number;
  readonly level: number;
  readonly modifier: Modifier;
  readonly changes: Partial<Traits>;
  /** What a weapon puts on its victim. */
  readonly deals?: TimedEffect;
}

/** A match, or a view of one. */
type WithModules = { readonly catalogue: Pick<Catalogue, 'modules'> };

export const moduleOf = ({ catalogue }: WithModules, { module }: Item): ModuleDefinition =>
  catalogue.modules[module - 1];
export const figuresOf = (game: WithModules, item: Item): EquipmentFigures =>
  moduleOf(game, item).figures as EquipmentFigures;

export const nameOf = (game: WithModules, item: Item): string =>
  `${item.modifier} ${moduleOf(game, item).name} L${item.level}`.trim();

export const isValidItem = (game: WithModules, item: Item | undefined): boolean =>
  item !== undefined && moduleOf(game, item)?.kind === 'equipment' && MODIFIERS.includes(item.modifier);

/** Muteness halves a creature's blows, which no strength tells. */
const MUTENESS_A_LEVEL = 1500;

/** A rough guide to which of two is the better. */
export const ratingOf = ({ changes, deals, level }: Item): number =>
  worthOf(changes) - (changes.mute ? MUTENESS_A_LEVEL * level : 0) - (deals ? worthOf(deals.changes) / 2 : 0);

export function packItem({ module, level, modifier, changes, deals }: Item): number[] {
  const dealt = deals ? [EFFECT_KINDS.indexOf(deals.kind) + 1, deals.duration, ...packTraits(deals.changes)] : [0];
  return [module, level, MODIFIERS.indexOf(modifier), ...packTraits(changes), ...dealt];
}

export function unpackItems(packed: readonly number[]): Item[] {
  const values = [...packed];
  const items: Item[] = [];
  while (values.length > 0) {
    const [module, level, modifier] = values.splice(0, 3);
    const changes = unpackTraits(values);
    const kind = EFFECT_KINDS[(values.shift() ?? 0) - 1];
    const deals = kind && { kind, duration: values.shift() ?? 0, changes: unpackTraits(values) };
    items.push({ module, level, modifier: MODIFIERS[modifier], changes, deals });
  }
  return items;
}
