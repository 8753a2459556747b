import type { ModuleDefinition, Part, Site, Wire } from '../../sim/design/definitions';
import { suggest } from '../../sim/support/suggest';
import { checkSchema, MAX_PROBLEMS_A_FILE, type Report } from '../checking/checkSchema';
import { errorsAmong, type Location, type Problem } from '../checking/Problem';
import { figuresSchema, wiresSchema } from '../checking/schemas';
import type { Draft, Fields, Path } from '../Draft';
import type { Library } from '../Library';
import { checkWire, type LoadedModule, locateInModule, locateLine } from './checkModule';

/** One item of a unit's `modules` or `add`, and where it was written. */
export interface Item {
  /** A module's id or a line of logic; a module with its wiring; or a block, which has no `use`. */
  readonly value: string | Fields;
  readonly draft: Draft;
  readonly path: Path;
}

export interface LocatedPart {
  readonly part: Part;
  locate(site: Site): Location;
}

const INLINE_LOGIC: Omit<ModuleDefinition, 'figures'> = {
  id: 'logic',
  name: 'logic',
  description: '',
  kind: 'circuit',
  cost: 0,
  mass: 0,
  power: 0,
  tier: 1,
  ports: {},
};

export const looksLikeLogic = (text: string) => /=|->|^(while|if|else|state|go|order)(\s|$)|^\w+\(.*\)$/.test(text);

export const isBlock = (value: Item['value']): boolean => typeof value !== 'string' && !Object.hasOwn(value, 'use');

/** The id and the choices of an item that names a module. */
export const moduleIn = (value: Item['value']) =>
  (typeof value === 'string' ? { use: value } : value) as Fields & { use: string };

/** Turns an item into a part, or adds to `problems` and gives nothing. */
export function readPart({ value, draft, path }: Item, library: Library, problems: Problem[]): LocatedPart | undefined {
  if (problems.length >= MAX_PROBLEMS_A_FILE) return undefined;
  const report: Report = (inner, message, pointer) =>
    problems.push({ ...draft.locate([...path, ...inner], pointer), message });
  const [header = ''] = isBlock(value) ? Object.keys(value) : [];
  if (isBlock(value) && !looksLikeLogic(header) && !Array.isArray((value as Fields)[header])) {
    report([], 'the field "use" is missing; a module with wiring is written { use: ID, PORT: CELL }');
    return undefined;
  }
  if (typeof value === 'string' ? looksLikeLogic(value) && !library.modules.latest(value) : isBlock(value))
    return {
      part: { module: { ...INLINE_LOGIC, figures: { logic: [value] } }, wires: {}, inline: true },
      locate: (site) =>
        locateLine([value], site, ([, ...inner], pointer) => draft.locate([...path, ...inner], pointer)),
    };

  const { use: id, ...choices } = moduleIn(value);
  const module = library.modules.working(id);
  if (!module) {
    const broken = library.modules.latest(id);
    if (broken) problems.push(...errorsAmong(library.modules.check(broken).problems));
    else report(typeof value === 'string' ? [] : ['use'], `there is no module "${id}"${hintFor(id, library)}`);
    return undefined;
  }

  const part = withChoices(module, choices, report);
  const locate = (site: Site) => {
    if (site.port !== undefined && Object.hasOwn(part.wires, site.port)) return draft.locate([...path, site.port]);
    return site.line === undefined ? draft.locate(path) : locateInModule(module, site);
  };
  return { part, locate };
}

function hintFor(id: string, library: Library): string {
  if (id.includes(' - ')) return '; line each "-" up with the one above, or YAML joins the two items';
  if (id.includes(',')) return '; give each module an item of its own';
  if (/\)$/.test(id)) return '; a [...] list splits at every comma, so put that line of logic in quotes';
  return library.modules.hintFor(id);
}

/** A unit may wire ports and choose options, and nothing else. A choice that is wrong is reported and left out. */
function withChoices({ definition, kind }: LoadedModule, choices: Fields, report: Report): Part {
  const ports = Object.keys({ ...kind.ports, ...definition.ports });
  const schema = figuresSchema(kind);
  const wires: [string, Wire][] = [];
  let { figures } = definition;
  for (const [name, choice] of Object.entries(choices)) {
    if (kind.options?.includes(name)) {
      if (checkSchema(schema, { ...figures, [name]: choice }, report)) figures = { ...figures, [name]: choice };
    } else if (ports.includes(name)) {
      if (checkSchema(wiresSchema, { [name]: choice }, report) && checkWire(name, choice as Wire, ports, report))
        wires.push([name, choice as Wire]);
    } else if (Object.hasOwn(schema.properties, name)) {
      report(
        [name],
        `a unit cannot change a module's "${name}"; write a module that says "extends: ${definition.id}"`,
        'key',
      );
    } else if (kind.options?.length) {
      const noun = ports.length > 0 ? 'port or field' : 'field';
      report([name], `unknown ${noun} "${name}"${suggest(name, [...ports, ...kind.options])}`, 'key');
    } else {
      checkWire(name, 0, ports, report);
    }
  }
  return {
    module: figures === definition.figures ? definition : { ...definition, figures },
    wires: Object.fromEntries(wires),
  };
}
