import { isDeepStrictEqual } from 'node:util';
import { dump } from 'js-yaml';
import type { Fields } from '../../content/Draft';
import { unitFieldsOf } from '../../content/designs/fieldsOf';
import type { Design } from '../../sim/design/Design';
import type { ModuleDefinition, Part } from '../../sim/design/definitions';

/** A unit file for a design that has come without one. A circuit that is not among the modules is written out as lines. */
export function textOfDesign({ definition, width, height }: Design, modules: readonly ModuleDefinition[]): string {
  const { name, shape, hp, armor, sight, floor } = definition;
  const parts = definition.parts.map((part): Part => {
    const { id, figures, ports } = part.module;
    const isKnown = modules.some((own) => own.id === id && isDeepStrictEqual(own.figures, figures));
    if (isKnown || !Array.isArray(figures.logic)) return part;
    const wires = Object.entries({ ...ports, ...part.wires }).filter(([port, wire]) => port !== wire);
    const logic = [...wires.map(([port, wire]) => `${port} = ${wire}`), ...figures.logic];
    return { module: { ...part.module, figures: { logic } }, wires: {}, inline: true };
  });
  const items = (unitFieldsOf({ ...definition, parts }, modules).modules as (string | Fields)[]).map((item) =>
    typeof item !== 'string' && Object.keys(item).join() === 'use' ? item.use : item,
  );
  const look = width * height === 1 ? { glyph: shape[0].trimEnd() } : { shape: `${shape.join('\n')}\n` };
  return dump(
    { name, ...look, hp, armor, sight, ...(floor && { floor }), modules: items },
    { lineWidth: -1, noRefs: true },
  );
}
