import { commonModuleSchema, mapSchema, moduleSchema, unitSchema } from '../../src/content/checking/schemas';
import type { Sort } from '../../src/content/modFiles';
import { packSchema } from '../../src/content/packs/packSchema';
import { NOT_IN_A_CASE, puzzleSchema } from '../../src/content/puzzles/puzzleSchema';
import { vocabularyOf } from '../../src/modules/logic/vocabulary';
import type { Mode } from '../../src/sim/Mode';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** JSON Schema's `if`. */
const when = (condition: object, consequence: object) =>
  Object.fromEntries([
    ['if', condition],
    ['then', consequence],
  ]);

/** What a parent may give is required only of a file that extends nothing. */
const unlessExtending = (required: readonly string[] = []) => when({ not: { required: ['extends'] } }, { required });

const LOGIC = { $ref: '#/definitions/logic' };

/** A line or a block. Its description, which editors show on hovering, lists the words of the language. */
function logicDefinitions(mode: Mode): object {
  const words = vocabularyOf(mode);
  const usages = (wanted: string) => words.flatMap(({ sort, usage }) => (sort === wanted ? usage : [])).join(', ');
  const description = [...new Set(words.map(({ sort }) => sort))]
    .map((sort) => `${sort}: ${usages(sort)}`)
    .join('\n\n');
  const block = {
    type: 'object',
    minProperties: 1,
    maxProperties: 1,
    propertyNames: { pattern: '^(while|if|else|state)\\b' },
    additionalProperties: { anyOf: [{ type: 'array', minItems: 1, items: LOGIC }, LOGIC] },
  };
  return { logic: { description, anyOf: [{ type: 'string' }, block] } };
}

/** The schemas that are published for editors, which see one file at a time. */
export function editorSchemas(mode: Mode): Record<Sort, object> {
  const { kinds } = mode;
  const definitions = logicDefinitions(mode);
  const wired = { type: 'object', required: ['use'], properties: { use: { type: 'string' } } };
  const withLogic = (list: object) => ({ ...list, items: { anyOf: [wired, LOGIC] } });
  const { modules, add } = unitSchema.properties;
  const { required, ...unit } = unitSchema;
  const ofKinds = kinds.map((kind) => {
    const { required: needed, ...schema } = moduleSchema(kind);
    const properties = kind.isLogic
      ? { ...schema.properties, logic: { ...schema.properties.logic, items: LOGIC } }
      : schema.properties;
    return when(
      { required: ['kind'], properties: { kind: { const: kind.name } } },
      { ...schema, properties, ...unlessExtending(needed) },
    );
  });
  const kind = {
    ...commonModuleSchema.properties.kind,
    oneOf: kinds.map(({ name, summary }) => ({ const: name, description: summary })),
  };
  const files = {
    units: {
      $schema: DRAFT,
      title: 'Cogfront unit',
      ...unit,
      properties: { ...unit.properties, modules: withLogic(modules), add: withLogic(add) },
      ...unlessExtending(required),
      definitions,
    },
    modules: {
      $schema: DRAFT,
      title: 'Cogfront module',
      type: 'object',
      properties: { ...commonModuleSchema.properties, kind },
      allOf: [unlessExtending(commonModuleSchema.required), ...ofKinds],
      definitions,
    },
    maps: { $schema: DRAFT, title: 'Cogfront map', ...mapSchema },
  };
  const inside = (sort: 'units' | 'modules') => ({
    ...packSchema.properties[sort],
    additionalProperties: { $ref: `${sort}.json` },
  });
  const properties = { ...packSchema.properties, units: inside('units'), modules: inside('modules') };
  return {
    ...files,
    packs: { $schema: DRAFT, title: 'Cogfront pack', ...packSchema, properties },
    puzzles: puzzleEditorSchema(),
  };
}

function puzzleEditorSchema(): object {
  const { modules, designs, map, cases } = puzzleSchema.properties;
  const names = Object.keys(mapSchema.properties).filter((name) => !NOT_IN_A_CASE.includes(name));
  const mission = {
    additionalProperties: false,
    properties: Object.fromEntries(names.map((name) => [name, { $ref: `maps.json#/properties/${name}` }])),
  };
  const properties = {
    ...puzzleSchema.properties,
    modules: { ...modules, additionalProperties: { $ref: 'modules.json' } },
    designs: { ...designs, additionalProperties: { $ref: 'units.json' } },
    map: { ...map, ...mission },
    cases: { ...cases, items: { ...cases.items, ...mission } },
  };
  return { $schema: DRAFT, title: 'Cogfront puzzle', ...puzzleSchema, properties };
}
