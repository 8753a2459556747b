import type { Body } from './body';
import { CellTable, MAX_AUTHOR_CELLS } from './CellTable';
import { Design, type FittedPart } from './Design';
import type { DesignProblem, UnitDefinition } from './definitions';
import { SENSED_CELLS, Senses } from './Senses';
import { type AssemblyContext, Wiring } from './Wiring';

export interface Assembly {
  /** Fit to run only if no problem is an error. */
  readonly design: Design;
  readonly problems: DesignProblem[];
}

/** Wires a definition's modules to cells and derives its figures. Budgets are checked apart, by `overBudget`. */
export function assemble(definition: UnitDefinition, context: AssemblyContext, base?: Design): Assembly {
  const table = new CellTable();
  const problems: DesignProblem[] = [];
  const { hp, armor, sight } = definition;
  const body: Body = { hp, armor, sight, drive: 'ground', topSpeed: 0, thrust: 0, gunReach: 0 };
  const uses = new Map<string, number>();
  const parts: FittedPart[] = [];

  definition.parts.forEach((part, index) => {
    const { id, kind: kindName, figures } = part.module;
    const kind = context.kinds.find(({ name }) => name === kindName);
    if (!kind) throw new Error(`Module "${id}" is of a kind that this mode lacks: ${kindName}`);
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    const wiring = new Wiring(
      part,
      part.label ?? (use === 1 ? id : `${id}#${use}`),
      kind,
      index,
      table,
      context,
      problems,
    );
    if (kind.isSingle && parts.some((other) => other.kind === kind))
      wiring.report(`a unit can have only one ${kind.name}`);
    const module = kind.create(figures, wiring);
    module.adjust?.(body, wiring);
    parts.push({ kind, wiring, module });
  });

  const readsSenses = [...SENSED_CELLS.keys()].some((name) => table.find(name));
  const senses = readsSenses ? [new Senses((name) => table.find(name)?.index ?? 0)] : [];
  const design = new Design(definition, body, parts, senses, table, base);
  for (const module of design.modules) module.link?.(design);

  if (definition.floor && design.isMobile)
    problems.push({ site: { at: 'floor' }, message: 'a unit on the floor cannot have an engine' });
  // A line that could not be read leaves loose ends that are not faults of their own.
  if (problems.length === 0) problems.push(...table.looseEnds());
  return { design, problems };
}

export function overBudget({ slots, power, memoryUsed, definition, width, height }: Design): DesignProblem[] {
  const problems: DesignProblem[] = [];
  const report = (at: string, message: string) => problems.push({ site: { at }, message });
  if (slots.used > slots.total)
    report(
      'modules',
      `${slots.used} modules need more than the ${slots.total} slots of a ${width}x${height} body; remove one, or give it a larger shape`,
    );
  if (power.drawn > power.supplied)
    report('modules', `the modules draw ${power.drawn} power and only ${power.supplied} is supplied; add a generator`);
  if (memoryUsed > MAX_AUTHOR_CELLS)
    report('modules', `the logic needs ${memoryUsed} memory cells, and a unit can have at most ${MAX_AUTHOR_CELLS}`);
  else if (memoryUsed > (definition.memory ?? Infinity))
    report(
      'memory',
      `the logic needs ${memoryUsed} cells, but memory is ${definition.memory}; raise it, or leave it out`,
    );
  return problems;
}
