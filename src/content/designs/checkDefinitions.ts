import { MAX_FOOTPRINT } from '../../sim/design/Design';
import type { ModuleDefinition, UnitDefinition } from '../../sim/design/definitions';
import type { ModuleKind } from '../../sim/design/Module';
import { InputError } from '../../sim/support/InputError';
import { boolean, exactly, listOf, plainText, text } from '../../sim/support/schema';
import { checkData } from '../checking/checkData';
import { commonModuleSchema, figuresSchema, MAX_PARTS, unitSchema, wiresSchema } from '../checking/schemas';
import { isNarrow } from '../text';

/** Definitions come ready made in saves, from peers and from bots. They are held to the limits of the files that they stand for. */

const names = { id: text(255), name: plainText(255), description: plainText(1000) };
const { cost, mass, power, tier, ports } = commonModuleSchema.properties;
const { hp, armor, sight, memory, floor, opening, buildable } = unitSchema.properties;

const personal = { const: true };

const moduleDefinition = exactly(
  {
    ...names,
    kind: plainText(100),
    cost,
    mass,
    power,
    tier,
    ports: { ...ports, propertyNames: plainText(255) },
    figures: { type: 'object' },
  },
  { personal },
);

const part = exactly(
  { module: moduleDefinition, wires: { ...wiresSchema, maxProperties: 64, propertyNames: plainText(255) } },
  { inline: boolean, label: text(255) },
);

const unitDefinition = exactly(
  {
    ...names,
    shape: { ...listOf(text(2 * MAX_FOOTPRINT), MAX_FOOTPRINT), minItems: 1 },
    hp,
    armor,
    sight,
    floor,
    opening,
    buildable,
    parts: listOf(part, MAX_PARTS),
  },
  { memory, personal },
);

function checkFigures({ id, kind: name, figures }: ModuleDefinition, kinds: readonly ModuleKind[]): void {
  const kind = kinds.find((candidate) => candidate.name === name);
  if (!kind) throw new InputError(`module "${id}": there is no kind "${name}"`);
  const filled: Record<string, unknown> = { ...figures };
  checkData(figuresSchema(kind), filled, `module "${id}"`);
  const missing = Object.keys(kind.schema.properties).find((field) => figures[field] !== filled[field]);
  if (missing) throw new InputError(`module "${id}": the field "${missing}" is missing`);
}

export function checkModuleDefinition(value: unknown, kinds: readonly ModuleKind[]): asserts value is ModuleDefinition {
  checkFigures(checkData<ModuleDefinition>(moduleDefinition, value, 'a module'), kinds);
}

/** Its wiring and budgets are for `assemble` to check. */
export function checkUnitDefinition(value: unknown, kinds: readonly ModuleKind[]): asserts value is UnitDefinition {
  const { id, shape, parts } = checkData<UnitDefinition>(unitDefinition, value, 'a design');
  const rows = shape.map((row) => [...row]);
  const { length } = rows[0];
  if (length === 0 || length % 2 !== 0 || !rows.every((row) => row.length === length && row.every(isNarrow)))
    throw new InputError(`design "${id}": it has a glyph or shape that cannot be shown`);
  for (const { module } of parts) checkFigures(module, kinds);
}
