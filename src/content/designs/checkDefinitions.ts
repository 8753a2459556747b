import { MAX_FOOTPRINT } from '../../sim/design/Design';
import {
  type ModuleDefinition,
  moduleDefinitionSchema,
  partSchema,
  type UnitDefinition,
  unitDefinitionSchema,
} from '../../sim/design/definitions';
import type { ModuleKind } from '../../sim/design/Module';
import { InputError } from '../../sim/support/InputError';
import { listOf, plainText, refined, text } from '../../sim/support/schema';
import { checkData } from '../checking/checkData';
import { commonModuleSchema, figuresSchema, MAX_PARTS, unitSchema, wiresSchema } from '../checking/schemas';
import { isNarrow } from '../text';

/** Definitions come ready made in saves, from peers and from bots. They are held to the limits of the files that they stand for. */

const { cost, mass, power, tier, ports } = commonModuleSchema.properties;
const { hp, armor, sight, memory, opening } = unitSchema.properties;

const moduleDefinition = refined(moduleDefinitionSchema, {
  cost,
  mass,
  power,
  tier,
  ports: { ...ports, propertyNames: plainText(255) },
});
const wires = { ...wiresSchema, maxProperties: 64, propertyNames: plainText(255) };
const parts = listOf(refined(partSchema, { module: moduleDefinition, wires }), MAX_PARTS);
const shape = { ...listOf(text(2 * MAX_FOOTPRINT), MAX_FOOTPRINT), minItems: 1 };
const unitDefinition = refined(unitDefinitionSchema, { shape, hp, armor, sight, memory, opening, parts });

function checkFigures({ id, kind: name, figures }: ModuleDefinition, kinds: readonly ModuleKind[]): void {
  const kind = kinds.find((candidate) => candidate.name === name);
  if (!kind) throw new InputError(`module "${id}": there is no kind "${name}"`);
  const filled: Record<string, unknown> = { ...figures };
  checkData(figuresSchema(kind), filled, `module "${id}"`);
  const missing = Object.keys(kind.schema.properties).find((field) => figures[field] !== filled[field]);
  if (missing) throw new InputError(`module "${id}": the field "${missing}" is missing`);
}

export function checkModuleDefinition(value: unknown, kinds: readonly ModuleKind[]): asserts value is ModuleDefinition {
  checkFigures(checkData(moduleDefinition, value, 'a module'), kinds);
}

/** Its wiring and budgets are for `assemble` to check. */
export function checkUnitDefinition(value: unknown, kinds: readonly ModuleKind[]): asserts value is UnitDefinition {
  const { id, shape, parts } = checkData(unitDefinition, value, 'a design');
  const rows = shape.map((row) => [...row]);
  const { length } = rows[0];
  if (length === 0 || length % 2 !== 0 || !rows.every((row) => row.length === length && row.every(isNarrow)))
    throw new InputError(`design "${id}": it has a glyph or shape that cannot be shown`);
  for (const { module } of parts) checkFigures(module, kinds);
}
