import type { Design } from '../../sim/design/Design';
import type { Checked } from '../checking/Checked';
import { checkSchema, type Report } from '../checking/checkSchema';
import { errorsAmong, type Problem } from '../checking/Problem';
import { type Draft, isFields, type Path, type Pointer, valueAt, withFields } from '../Draft';
import { Library } from '../Library';
import { checkMap } from '../maps/checkMap';
import type { MapDefinition } from '../maps/MapDefinition';
import { printable } from '../text';
import type { Puzzle } from './Puzzle';
import { NOT_IN_A_CASE, type PuzzleFields, puzzleSchema } from './puzzleSchema';
import { type Stock, stockNamedIn } from './stockNamedIn';

const UNMADE = { buildable: false };

export function checkPuzzle(draft: Draft, stock: Stock): Checked<Puzzle> {
  const problems: Problem[] = [...draft.problems];
  const report: Report = (path, message, pointer) => problems.push({ ...draft.locate(path, pointer), message });
  const copy = structuredClone(draft.fields);
  if (problems.length > 0 || !checkSchema(puzzleSchema, copy, report)) return { problems };
  const fields = copy as PuzzleFields;
  const newLibrary = librariesOf(draft, fields, stock);
  const library = newLibrary();
  // A warning may be of what the player is to write, such as a cell that nothing reads yet.
  for (const table of [library.modules, library.units])
    for (const each of table.all) problems.push(...errorsAmong(table.check(each).problems));
  for (const [index, { design, parts }] of fields.write.entries()) {
    const path = ['write', index];
    if (!Object.hasOwn(fields.designs, design))
      report([...path, 'design'], `there is no "${design}" among "designs"${library.units.hintFor(design)}`);
    else if (fields.write.findIndex((other) => other.design === design) < index)
      report([...path, 'design'], `"${design}" is listed twice`);
    for (const [at, id] of parts.entries())
      if (!library.modules.latest(id))
        report([...path, 'parts', at], `there is no module "${id}"${library.modules.hintFor(id)}`);
  }
  if (problems.length > 0) return { problems };

  const cases = fields.cases.flatMap((_, index) => {
    const { value, problems: found } = checkCase(caseDraft(draft, fields, index), library);
    problems.push(...found);
    return value ?? [];
  });
  if (errorsAmong(problems).length > 0) return { problems };
  const { name = draft.id, task, lesson, hints, seconds, par, best } = fields;
  const roles = fields.write.map(({ design: id, parts, budget }) => ({
    id,
    given: library.units.working(id) as Design,
    parts,
    budget,
  }));
  const text = {
    name: printable(name),
    task: paragraphs(task),
    lesson: paragraphs(lesson),
    hints: hints.map(paragraphs),
  };
  return { value: { id: draft.id, ...text, roles, cases, seconds, par, best, newLibrary }, problems };
}

const paragraphs = (text: string) => text.trim().split('\n').map(printable).join('\n');

function librariesOf(draft: Draft, fields: PuzzleFields, stock: Stock): () => Library {
  const named = stockNamedIn(fields, stock);
  const filesIn = (field: 'modules' | 'designs', shipped: readonly Draft[]): Draft[] => [
    ...shipped.filter((file) => named.has(file)).map((file) => (field === 'designs' ? withFields(file, UNMADE) : file)),
    ...Object.entries(fields[field]).map(([id, own]) => ({
      id,
      fields: field === 'designs' ? { ...UNMADE, ...own } : own,
      problems: [],
      locate: (path: Path, pointer?: Pointer) => draft.locate([field, id, ...path], pointer),
    })),
  ];
  const files = { modules: filesIn('modules', stock.modules), units: filesIn('designs', stock.units) };
  return () => {
    const library = new Library(stock.mode);
    for (const sort of ['modules', 'units'] as const) for (const file of files[sort]) library.add(sort, file);
    return library;
  };
}

/** The shared `map` and one case, read as one mission. */
function caseDraft(draft: Draft, { map, cases }: PuzzleFields, index: number): Draft {
  const own = cases[index];
  const fields: Record<string, unknown> = { name: '', ...map, ...own };
  for (const [field, value] of Object.entries(own)) {
    const shared = map[field];
    if (Array.isArray(shared) && Array.isArray(value)) fields[field] = [...shared, ...value];
    else if (isFields(shared) && isFields(value)) fields[field] = { ...shared, ...value };
  }
  const locate = (path: Path, pointer?: Pointer) => {
    const [field, step, ...rest] = path;
    const shared = map[field];
    const isAdded = Array.isArray(shared) && Array.isArray(own[field]) && step !== undefined;
    const inCase = isAdded ? [field, Number(step) - shared.length, ...rest] : path;
    const isShared = shared !== undefined && valueAt(own, inCase.slice(0, 2)) === undefined;
    return draft.locate(isShared ? ['map', ...path] : ['cases', index, ...inCase], pointer);
  };
  return { id: draft.id, fields: structuredClone(fields), problems: [], locate };
}

function checkCase(draft: Draft, library: Library): Checked<MapDefinition> {
  const fault = (path: Path, message: string) => ({ problems: [{ ...draft.locate(path, 'key'), message }] });
  const stray = NOT_IN_A_CASE.find((field) => field in draft.fields);
  if (stray) return fault([stray], `a puzzle's map has no "${stray}"`);
  if (!('objectives' in draft.fields)) return fault([], 'this case has no "objectives", nor has "map"');
  const checked = checkMap(draft, library);
  return checked.value?.starts.length
    ? fault(['terrain'], 'a puzzle has no start positions; place what is there under "units"')
    : checked;
}
