import { flatten } from '../../modules/logic/lines';
import { isCellName, NO_COLON } from '../../modules/logic/parse';
import type { ModuleDefinition, Site, UnitDefinition, Wire } from '../../sim/design/definitions';
import type { ModuleKind } from '../../sim/design/Module';
import { suggest } from '../../sim/support/suggest';
import { type Checked, hasErrors } from '../checking/Checked';
import { checkSchema, type Report } from '../checking/checkSchema';
import type { Location, Problem } from '../checking/Problem';
import { type CommonModuleFields, commonModuleSchema, figuresSchema } from '../checking/schemas';
import type { Draft } from '../Draft';
import type { Library } from '../Library';
import { printable } from '../text';
import { Inheritance } from './Inheritance';

export interface LoadedModule {
  readonly definition: ModuleDefinition;
  readonly kind: ModuleKind;
  readonly inheritance: Inheritance;
}

/** A body in which to try a module out on its own. */
const TEST_BED: UnitDefinition = {
  id: '',
  name: '',
  description: '',
  shape: ['  '],
  hp: 1,
  armor: 0,
  sight: 0,
  floor: false,
  opening: 0,
  buildable: false,
  parts: [],
};

export function checkModule(draft: Draft, library: Library): Checked<LoadedModule> {
  const inheritance = new Inheritance(draft, library.modules);
  const { problems, report } = inheritance;
  const kind = problems.length === 0 && kindOf(inheritance, library.mode.kinds);
  if (!kind) return { problems: problems.map(withColonHint) };
  for (const schema of [commonModuleSchema, figuresSchema(kind)]) checkSchema(schema, inheritance.fields, report);
  if (problems.length > 0) return { problems };

  const {
    name = draft.id,
    description,
    extends: _parent,
    kind: _kind,
    cost,
    mass,
    power,
    tier,
    ports,
    ...figures
  } = inheritance.fields as CommonModuleFields;
  const wires = ports as Record<string, Wire>;
  const known = kind.isLogic ? undefined : Object.keys(kind.ports ?? {});
  for (const [port, wire] of Object.entries(wires))
    checkWire(port, wire, known, (path, ...rest) => report(['ports', ...path], ...rest));
  if (problems.length > 0) return { problems };

  const text = { name: printable(name), description: printable(description).trim() };
  const mark = library.modules.markFor(draft.id);
  const definition = {
    id: draft.id,
    ...text,
    ...mark,
    kind: kind.name,
    cost,
    mass,
    power,
    tier,
    ports: wires,
    figures,
  };
  const module = { definition, kind, inheritance };
  const trial = library.logicBudget.assemble(
    `module ${draft.id}`,
    { ...TEST_BED, parts: [{ module: definition, wires: {} }] },
    library.contextFor(),
  );
  for (const { site, message, isWarning, dependsOnUnit } of trial.problems)
    if (!dependsOnUnit) problems.push({ ...locateInModule(module, site), message, isWarning });
  return hasErrors(problems) ? { problems } : { value: module, problems };
}

export function locateInModule({ inheritance, definition }: LoadedModule, site: Site): Location {
  if (site.port !== undefined) return inheritance.locate(['ports', site.port]);
  if (site.line === undefined) return inheritance.locate([]);
  return locateLine(definition.figures.logic as unknown[], site, (path, pointer) =>
    inheritance.locate(['logic', ...path], pointer),
  );
}

const BLOCK_WITH_NO_COLON =
  /^\s*- +(state +\S+|else|(else +)?(while|if) (?!.*(->| go | order ))[^:#]*?)(?=\s*(#|$))(?<!:)/;

/** YAML cannot read a block that lacks its colon and holds another, and knows nothing of blocks to say so. */
export function withColonHint(problem: Problem): Problem {
  const header = BLOCK_WITH_NO_COLON.exec(problem.lineText);
  return header ? { ...problem, column: header[0].length + 1, message: NO_COLON } : problem;
}

/** `locate` finds a path within the items. */
export function locateLine(
  items: readonly unknown[],
  { line = 0, offset = 0 }: Site,
  locate: Draft['locate'],
): Location {
  const { path, opensBlock } = flatten(items)[line];
  if (!opensBlock) return locate(path, { offset });
  const key = locate(path, 'key');
  const quote = Number(/["']/.test(key.lineText[key.column - 1] ?? ''));
  return key.lineText === '' ? key : { ...key, column: key.column + quote + offset };
}

/** With no list of `known` ports, any name will do that logic could use. */
export function checkWire(port: string, wire: Wire, known: readonly string[] | undefined, report: Report): boolean {
  if (known && !known.includes(port))
    report([port], `unknown port "${port}"${suggest(port, known) || '; this module has none'}`, 'key');
  else if (!isCellName(port) || port === 'use')
    report([port], `"${port}" cannot name a port; use letters, digits and _`, 'key');
  else if (typeof wire === 'string' && !isCellName(wire))
    report(
      [port],
      `a port is wired to a whole number or a cell's name; to work out "${wire}", write a line "CELL = ..." and wire it to CELL`,
    );
  else return true;
  return false;
}

function kindOf({ fields, report }: Inheritance, kinds: readonly ModuleKind[]): ModuleKind | undefined {
  const kind = kinds.find(({ name }) => name === fields.kind);
  const names = kinds.map(({ name }) => name);
  if (fields.kind === undefined) report([], `the field "kind" is missing; choose from ${names.join(', ')}`);
  else if (!kind) report(['kind'], `unknown kind "${fields.kind}"${suggest(String(fields.kind), names)}`);
  return kind;
}
