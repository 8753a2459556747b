import { bodyOf } from './Body';
import { CellTable, MAX_AUTHOR_CELLS } from './CellTable';
import { Design, type FittedPart } from './Design';
import type { DesignProblem, UnitDefinition } from './definitions';
import type { DesignRules, Module, ModuleKind } from './Module';
import { explainLooseEnd, warnOfIdlePorts } from './portHints';
import { Senses, TeamOutputs } from './Senses';
import { type AssemblyContext, type AssemblyState, type Product, Wiring } from './Wiring';

/** In characters. Each use of a circuit is compiled anew, so each counts. */
export const MAX_LOGIC_LENGTH = 32_000;

export interface Assembly {
  /** Fit to run only if no problem is an error. */
  readonly design: Design;
  readonly problems: DesignProblem[];
  readonly products: readonly Product[];
}

interface AssemblyOptions {
  /** The design that this is a living unit's version of. */
  readonly base?: Design;
  /** Cells that are not to be reported as loose ends. */
  readonly excused?: readonly string[];
  /** The cells that it is known to write, though a sense has their name. */
  readonly claimed?: Set<string>;
}

/** Wires a definition's modules to cells and derives its figures. Budgets are checked apart, by `overBudget`. */
export function assemble(
  definition: UnitDefinition,
  context: AssemblyContext,
  { base, excused = [], claimed = new Set() }: AssemblyOptions = {},
): Assembly {
  const length = logicLengthOf(definition, context.rules);
  const { maxLogicLength = MAX_LOGIC_LENGTH } = context.rules;
  if (length > maxLogicLength) {
    const message = `the logic comes to ${length} characters, counting each use of a circuit, and a unit can have at most ${maxLogicLength}`;
    const { design } = assemble({ ...definition, parts: [] }, context);
    return { design, problems: [{ site: { at: 'modules' }, message }], products: [] };
  }

  const table = new CellTable(context.rules.senses, claimed);
  table.excuse(excused);
  const problems: DesignProblem[] = [];
  const products: Product[] = [];
  const body = bodyOf(definition);
  const wired = wireUp(definition, { context, table, problems, products, shared: new Map() });
  // Logic is made first, so that offered ports can see which cells it leaves loose.
  const logicFirst = wired.toSorted((a, b) => Number(b.kind.isLogic ?? false) - Number(a.kind.isLogic ?? false));
  const modules = new Map(
    logicFirst.map(({ kind, wiring }) => [
      wiring,
      kind.create(withEveryField(kind, wiring.part.module.figures), wiring),
    ]),
  );
  if (table.isStale) return assemble(definition, context, { base, excused, claimed });
  const parts = wired.map(({ kind, wiring }): FittedPart => ({ kind, wiring, module: modules.get(wiring) as Module }));
  for (const { module, wiring } of parts) module.adjust?.(body, wiring);

  if (body.drive === 'air' && body.thrust > 0 && body.mass > body.lift) {
    body.drive = 'hover';
    const message = `at a mass of ${Number(body.mass.toFixed(2))} it is too heavy to fly, and only hovers; its engines lift ${body.lift}`;
    problems.push({ site: { at: 'modules' }, message, isWarning: true });
  }
  const builtIn = [
    ...(table.sensed.size > 0 ? [new Senses([...table.sensed])] : []),
    ...(table.teamOutputs.length > 0 ? [new TeamOutputs(table.teamOutputs)] : []),
  ];
  const design = new Design(definition, body, parts, builtIn, table, context.rules, base);
  for (const module of design.modules) module.link?.(design);

  if (definition.floor && design.isMobile)
    problems.push({ site: { at: 'floor' }, message: 'a unit on the floor cannot have an engine' });
  problems.push(...table.looseEnds((cell) => explainLooseEnd(cell, parts, context.rules)));
  if (problems.every(({ isWarning }) => isWarning)) warnOfIdlePorts(parts);
  return { design, problems, products };
}

/** A design that is fit to run and within its budgets, or else its first fault. */
export function checkedDesign(definition: UnitDefinition, context: AssemblyContext): Design | string {
  const { design, problems } = assemble(definition, context);
  const error = [...problems, ...overBudget(design)].find(({ isWarning }) => !isWarning);
  return error ? `${definition.name}: ${error.message}` : design;
}

export const logicLengthOf = ({ parts }: UnitDefinition, { kinds }: DesignRules): number =>
  parts.reduce(
    (sum, { module }) => sum + (kinds.find(({ name }) => name === module.kind)?.logicLength?.(module.figures) ?? 0),
    0,
  );

/** Figures of one kind then have one layout, whichever fields a file gives, and V8 reads them several times as fast. */
const withEveryField = ({ schema }: ModuleKind, figures: Readonly<Record<string, unknown>>) =>
  Object.fromEntries([
    ...Object.keys(schema.properties).map((field) => [field, undefined]),
    ...Object.entries(figures),
  ]);

function wireUp(definition: UnitDefinition, assembly: AssemblyState) {
  const uses = new Map<string, number>();
  const kindsUsed = new Set<ModuleKind>();
  return definition.parts.map((part, index) => {
    const { id } = part.module;
    const kind = assembly.context.rules.kinds.find(({ name }) => name === part.module.kind);
    if (!kind) throw new Error(`Module "${id}" is of a kind that this mode lacks: ${part.module.kind}`);
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    const wiring = new Wiring(part, part.label ?? (use === 1 ? id : `${id}#${use}`), kind, index, assembly);
    if (kind.isSingle && kindsUsed.has(kind)) wiring.report(`a unit can have only one ${kind.name}`);
    kindsUsed.add(kind);
    return { kind, wiring };
  });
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
