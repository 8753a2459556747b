import { dump } from 'js-yaml';
import type { Library } from '../../content/Library';
import type { Design } from '../../sim/design/Design';

/** A unit file for a design that has come without one. A circuit that the library lacks is written out as lines. */
export function textOfDesign({ definition, width, height }: Design, library: Library): string {
  const { name, shape, hp, armor, sight, floor, parts } = definition;
  const modules = parts.flatMap(({ module, wires, inline }): unknown[] => {
    const own = inline ? undefined : library.modules.working(module.id);
    const { logic } = module.figures;
    if (Array.isArray(logic) && JSON.stringify(logic) !== JSON.stringify(own?.definition.figures.logic)) {
      const ports = Object.entries({ ...module.ports, ...wires }).filter(([port, wire]) => port !== wire);
      return [...ports.map(([port, wire]) => `${port} = ${wire}`), ...logic];
    }
    const options = (own?.kind.options ?? []).filter(
      (option) => module.figures[option] !== own?.definition.figures[option],
    );
    const choices = { ...Object.fromEntries(options.map((option) => [option, module.figures[option]])), ...wires };
    return [Object.keys(choices).length > 0 ? { use: module.id, ...choices } : module.id];
  });
  const look = width * height === 1 ? { glyph: shape[0].trimEnd() } : { shape: `${shape.join('\n')}\n` };
  return dump({ name, ...look, hp, armor, sight, ...(floor && { floor }), modules }, { lineWidth: -1, noRefs: true });
}
