import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import { integer } from '../heroes';
import { WiredModule } from '../WiredModule';
import { checkFloors, checkUse, doesSomething, floorsField, USE_FIELDS, type Use } from './abilityFields';
import { glyphField } from './Equipment';

const schema = {
  type: 'object',
  required: ['glyph'],
  properties: {
    glyph: glyphField,
    floors: floorsField,
    frequency: integer('How often it is found, against the others', 0, 100, 10),
    start: integer('How many a new hero has', 0, 20, 0),
    upgrade: { type: 'boolean', description: 'Raises a worn item to the world level' },
    ...USE_FIELDS,
  },
} as const;

export type SupplyFigures = FromSchema<typeof schema> & Use;

export const supply: ModuleKind<SupplyFigures> = {
  name: 'supply',
  summary: 'A thing that is used once, such as a potion. Amounts grow with the world level.',
  schema,
  takesNoSlot: true,
  create(figures, wiring) {
    checkUse(figures, wiring);
    checkFloors(figures.floors, wiring);
    if (!figures.upgrade && !doesSomething(figures)) wiring.report('it does nothing; add a field such as "heal"');
    if (figures.upgrade && figures.at === 'target') wiring.report('"upgrade" picks an item, so it can have no target');
    wiring.reportInUnit('a supply is found on the floor; "start" gives a hero some');
    return new WiredModule(figures, wiring);
  },
};
