import { isDeepStrictEqual } from 'node:util';
import type { ModuleDefinition, Part, UnitDefinition } from '../../sim/design/definitions';
import type { Fields } from '../Draft';

/** What a module's file would say. A match has only definitions, since its files may be gone or on another machine. */
export const moduleFieldsOf = ({ id: _id, personal: _personal, figures, ...common }: ModuleDefinition): Fields => ({
  ...common,
  ...figures,
});

/** What a unit's file would say, among these modules. */
export function unitFieldsOf(definition: UnitDefinition, modules: readonly ModuleDefinition[]): Fields {
  const { id: _id, personal: _personal, shape, parts, ...body } = definition;
  const itemsOf = ({ module: { id, figures }, wires, inline }: Part): unknown => {
    if (inline) return figures.logic;
    const usual = modules.find((module) => module.id === id)?.figures;
    const options = Object.entries(figures).filter(([name, value]) => !isDeepStrictEqual(value, usual?.[name]));
    return { use: id, ...Object.fromEntries(options), ...wires };
  };
  return { ...body, shape: shape.join('\n'), modules: parts.flatMap(itemsOf) };
}
