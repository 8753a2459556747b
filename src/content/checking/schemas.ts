import type { FromSchema } from 'json-schema-to-ts';
import { MAX_LOGIC_LINES } from '../../modules/logic/lines';
import { amount, armor, distance, tier } from '../../modules/parts/fields';
import { MAX_AUTHOR_CELLS } from '../../sim/design/CellTable';
import type { FieldsSchema, ModuleKind } from '../../sim/design/Module';
import { plainText } from '../../sim/support/schema';
import { MAX_MISSION_DESIGNS, missionFields, placements } from '../maps/missionSchema';

export const MAX_PARTS = 2 * MAX_LOGIC_LINES;

const named = {
  name: { type: 'string', maxLength: 100, description: "What players see; by default the file's name" },
  description: { type: 'string', maxLength: 1000, default: '', description: 'A sentence for the menus' },
} as const;

const extendsField = {
  type: 'string',
  description: 'The id to start from; each field given here replaces its whole',
} as const;

const wire = { type: ['integer', 'string'], minimum: -(2 ** 31), maximum: 2 ** 31 - 1 } as const;

const parts = {
  type: 'array',
  maxItems: MAX_PARTS,
  items: { type: ['string', 'object'], properties: { use: { type: 'string' } } },
} as const;

export const unitSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['hp'],
  properties: {
    ...named,
    extends: extendsField,
    glyph: { type: 'string', description: 'One or two characters, for a unit of one cell' },
    shape: { type: 'string', description: 'A block of text, two characters a cell, for a larger unit' },
    hp: amount('Hit points'),
    armor: { ...armor('Taken off each hit, which still does at least 1'), default: 0 },
    sight: { ...distance('How far it sees'), default: 8 },
    memory: {
      type: 'integer',
      minimum: 0,
      maximum: MAX_AUTHOR_CELLS,
      description: 'How many cells its logic may use; by default as many as it does',
    },
    modules: { ...parts, default: [], description: 'Module ids, modules with wiring, and lines and blocks of logic' },
    add: { ...parts, description: 'Appended to the modules' },
    floor: { type: 'boolean', default: false, description: "It lies under other units' feet, as a mine does" },
    opening: { type: 'integer', minimum: 0, maximum: 100, default: 0, description: 'How many each opening base has' },
    key: {
      type: 'string',
      pattern: '^[a-wyz]$',
      title: 'one small letter other than x',
      description:
        'Its letter in the build list, on a later page if another design has it. A design with another id does not inherit it',
    },
    buildable: { type: 'boolean', default: true, description: 'false keeps it out of the build lists' },
  },
} as const;

export type UnitFields = FromSchema<typeof unitSchema>;

export const commonModuleSchema = {
  type: 'object',
  required: ['kind'],
  properties: {
    ...named,
    extends: extendsField,
    kind: { type: 'string', description: 'What it does' },
    cost: { type: 'integer', minimum: 0, maximum: 100_000, default: 0, description: 'Ore added to the price' },
    mass: { type: 'number', minimum: 0, maximum: 100_000, default: 0, description: 'What the engines must carry' },
    power: {
      type: 'integer',
      minimum: -100_000,
      maximum: 100_000,
      default: 0,
      description: 'Supplied, or drawn if negative',
    },
    tier: { ...tier('A design needs its highest tier unlocked by a lab'), default: 1 },
    ports: {
      type: 'object',
      additionalProperties: wire,
      maxProperties: 64,
      default: {},
      description: 'The number or cell that each port has unless a unit wires it',
    },
  },
} as const;

export type CommonModuleFields = FromSchema<typeof commonModuleSchema>;

const withFieldsOf = ({ schema }: ModuleKind, common: object) => ({
  type: 'object' as const,
  additionalProperties: false,
  required: schema.required ?? [],
  properties: { ...common, ...schema.properties },
});

export const moduleSchema = (kind: ModuleKind): FieldsSchema => ({
  ...withFieldsOf(kind, commonModuleSchema.properties),
  required: ['kind', ...(kind.schema.required ?? [])],
});

const UNCHECKED_COMMON_FIELDS = Object.fromEntries(
  Object.keys(commonModuleSchema.properties).map((field) => [field, true]),
);
const figuresSchemas = new Map<ModuleKind, FieldsSchema>();

/** It leaves the common fields to their own schema, since compiling them for every kind would slow each start. */
export function figuresSchema(kind: ModuleKind): FieldsSchema {
  // Its own fields come first, since a message lists only so many.
  const schema =
    figuresSchemas.get(kind) ?? withFieldsOf(kind, { ...kind.schema.properties, ...UNCHECKED_COMMON_FIELDS });
  figuresSchemas.set(kind, schema);
  return schema;
}

export const wiresSchema = { type: 'object', additionalProperties: wire } as const;

export const mapSchema = {
  type: 'object',
  additionalProperties: false,
  required: ['terrain'],
  properties: {
    ...named,
    terrain: { type: 'string', description: 'A block of text, one character a cell' },
    units: placements,
    ...missionFields(placements),
    designs: {
      type: 'object',
      maxProperties: MAX_MISSION_DESIGNS,
      propertyNames: { ...plainText(60), minLength: 1 },
      additionalProperties: { type: 'object' },
      description: "The mission's own units by id, each with the fields of a unit file. Player 1 cannot make them",
    },
  },
} as const;
