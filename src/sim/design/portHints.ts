import { type CellInfo, shortName } from './CellTable';
import type { FittedPart } from './Design';
import type { DesignRules } from './Module';

/** What to say of a cell that is only read or only written, if its name shows what was meant. */
export function explainLooseEnd(
  cell: CellInfo,
  parts: readonly FittedPart[],
  { kinds }: DesignRules,
): string | undefined {
  const name = shortName(cell);
  const unwired =
    cell.scope === 'unit' &&
    parts.find(({ wiring }) => !wiring.part.inline && Object.hasOwn(wiring.wires, name) && wiring.wires[name] !== name);
  const wire = unwired ? `wire it with { use: ${unwired.wiring.part.module.id}, ${name}: ${name} }` : undefined;
  if (cell.writtenAt) return wire;
  return wire
    ? `nothing writes the cell "${name}"; ${wire}`
    : kinds.find(({ isLogic }) => isLogic)?.explainName?.(name);
}

/** Warns of a module that nothing sets to work, and of one whose output another overwrites. */
export function warnOfIdlePorts(parts: readonly FittedPart[]): void {
  const writers = new Map<CellInfo, string>();
  for (const { kind, wiring } of parts) {
    const { id, figures } = wiring.part.module;
    const needed = kind.needsOneOf?.(figures) ?? [];
    if (needed.length > 0 && needed.every((port) => wiring.wires[port] === 0)) {
      const ports = needed.map((port) => `{ use: ${id}, ${port}: CELL }`).join(' or ');
      const line = needed.length === 1 ? `write a line "${needed[0]} = ...", or ` : '';
      wiring.reportInUnit(
        `this ${id} does nothing, since nothing is wired to it; ${line}wire it with ${ports}`,
        {},
        true,
      );
    }
    for (const [port, cell] of wiring.outputs) {
      const earlier = writers.get(cell);
      // A place from the cursor is written only when the key is pressed.
      if (earlier && figures.writes !== 'cursor') {
        const message = `this ${id} overwrites what ${earlier} writes to "${cell.name}"; give it a cell of its own, with ${port}: CELL`;
        wiring.reportInUnit(message, { port }, true);
      }
      writers.set(cell, `the ${id} above`);
    }
  }
}
