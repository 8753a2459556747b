import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import type { Unit } from '../../sim/unit/Unit';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { PERK_FIELDS } from './abilityFields';
import { type Item, itemsIn, moduleOf, packItem } from './Item';
import { ATTRIBUTES } from './traits';
import type { DungeonGame } from './world';

/** The limb that gives each slot. A hand holds a weapon and also wears something. */
export const SLOTS = { weapon: 'hands', hand: 'hands', leg: 'legs', head: 'heads' } as const;
export type Slot = keyof typeof SLOTS;

export const SLOT_NAMES = ['weapon', 'hand', 'leg', 'head'] as const;
export const glyphField = {
  type: 'string',
  minLength: 1,
  maxLength: 1,
  description: 'How it looks on the floor',
} as const;
export const favoursField = { type: 'array', minItems: 1, maxItems: 12, items: { enum: ATTRIBUTES } } as const;

const schema = {
  type: 'object',
  required: ['slot', 'glyph'],
  properties: {
    slot: { enum: SLOT_NAMES, description: 'Where it is worn' },
    glyph: glyphField,
    favours: { ...favoursField, default: ATTRIBUTES, description: 'The attributes that it may raise' },
    gives: PERK_FIELDS.gives,
    spread: integer('How far its effects may be from its level, in percent', 0, 20, 20),
    swing: integer('Up to this percentage of its strength is taken from one attribute and given to another', 0, 200, 0),
  },
} as const;

export type EquipmentFigures = FromSchema<typeof schema>;

export const equipment: ModuleKind<EquipmentFigures> = {
  name: 'equipment',
  summary: 'A sort of item. Each is rolled for its level, and fitted to whoever wears it.',
  schema,
  takesNoSlot: true,
  create: (figures, wiring) => new Equipment(figures, wiring),
};

export class Equipment extends WiredModule<EquipmentFigures> {
  readonly slot = this.figures.slot;
  private readonly item = this.wiring.list('item');

  static fit(game: DungeonGame, unit: Unit, item: Item): void {
    const added = game.fittings.add(unit, moduleOf(game, item).id) && unit.design.modules.at(-1);
    if (added instanceof Equipment) added.hold(unit, game, item);
  }

  hold(unit: Unit, game: DungeonGame, item: Item): void {
    game.lists.write(unit, this.item, packItem(item));
  }

  /** Undefined if a unit's file lists it, since then nothing was rolled. */
  itemOn(unit: Unit, game: DungeonGame): Item | undefined {
    return itemsIn(game.lists.read(unit, this.item))[0];
  }
}
