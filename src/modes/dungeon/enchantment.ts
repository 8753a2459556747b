import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import { WiredModule } from '../WiredModule';
import {
  checkFloors,
  checkPerk,
  doesSomething,
  floorsField,
  PERK_FIELDS,
  type Perk,
  USE_FIELDS,
} from './abilityFields';
import { favoursField, SLOT_NAMES } from './Equipment';

const schema = {
  type: 'object',
  properties: {
    slots: {
      type: 'array',
      minItems: 1,
      maxItems: 4,
      items: { enum: SLOT_NAMES },
      description: 'The items that can have it; by default any',
    },
    unique: { type: 'boolean', description: 'It is one item by this name, found once in a game' },
    favours: { ...favoursField, description: 'The attributes that it may raise; by default those of its sort' },
    floors: floorsField,
    ...PERK_FIELDS,
    when: { enum: ['hit', 'hurt', 'kill'], description: 'Its wearer hits, is hit from next to them, or kills' },
    ...USE_FIELDS,
  },
} as const;

export type EnchantmentFigures = FromSchema<typeof schema> & Perk;

export const enchantment: ModuleKind<EnchantmentFigures> = {
  name: 'enchantment',
  summary: "What makes an item rare or unique. A rare one has this name after its sort's.",
  schema,
  takesNoSlot: true,
  create(figures, wiring) {
    checkPerk(figures, wiring);
    checkFloors(figures.floors, wiring);
    if (!figures.when && !figures.gives && !doesSomething(figures))
      wiring.report('an enchantment needs "gives" or "when"');
    wiring.reportInUnit('an enchantment is found on items; give a unit a special');
    return new WiredModule(figures, wiring);
  },
};
