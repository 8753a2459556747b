import type { FromSchema } from 'json-schema-to-ts';
import type { ModuleKind } from '../../sim/design/Module';
import { WiredModule } from '../WiredModule';
import { checkPerk, optionalInteger, PERK_FIELDS, type Perk, USE_FIELDS } from './abilityFields';

const schema = {
  type: 'object',
  properties: {
    ...PERK_FIELDS,
    when: {
      enum: ['hit', 'hurt', 'kill', 'turn', 'death'],
      description: 'It hits, is hit from next to it, kills, spends a turn with a hero in `range`, or dies',
    },
    manaCost: optionalInteger('In percent of its mana. The mute cannot pay', 1, 100),
    warning: optionalInteger('With `when: turn`, it marks the place, and a hero has this many turns to leave', 1, 9),
    ...USE_FIELDS,
  },
} as const;

type Figures = FromSchema<typeof schema> & Perk;

export const special: ModuleKind<Figures> = {
  name: 'special',
  summary: "A creature's resistances or special attack. Amounts grow with its level.",
  schema,
  options: Object.keys(schema.properties),
  takesNoSlot: true,
  create(figures, wiring) {
    checkPerk(figures, wiring);
    if (figures.warning && figures.when !== 'turn') wiring.report('a "warning" needs "when: turn"');
    return new Special(figures, wiring);
  },
};

export class Special extends WiredModule<Perk> {}
