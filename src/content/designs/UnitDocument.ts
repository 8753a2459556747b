import type { LogicItem } from '../../modules/logic/lines';
import type { Design } from '../../sim/design/Design';
import type { Wire } from '../../sim/design/definitions';
import { attempted } from '../../sim/support/InputError';
import { type Problem, startOf } from '../checking/Problem';
import type { Draft, Path } from '../Draft';
import type { Library } from '../Library';
import { UndoStack } from '../UndoStack';
import { editYaml, type YamlEditor } from '../yaml/editYaml';
import { YamlDraft } from '../yaml/YamlDraft';
import { assembleUnit } from './checkUnit';
import { Inheritance } from './Inheritance';
import type { Item } from './readPart';
import { type DocumentRow, endOf, parentOf, problemsByRow, rowsOf, siblingOf } from './rows';

/** A block may hold one line with no list round it, which it needs before there can be more. */
function asList(yaml: YamlEditor, path: Path): Path {
  const body = yaml.get(path);
  if (body !== null && !Array.isArray(body)) yaml.set(path, [body]);
  return path;
}

/** A unit's file as the designer changes it. Each edit goes into the YAML itself, so comments and order are kept. */
export class UnitDocument {
  /** Its figures, even while it has errors. Undefined only if the YAML cannot be read at all. */
  design: Design | undefined = undefined;
  problems: readonly Problem[] = [];
  /** With what it inherits. */
  fields: Readonly<Record<string, unknown>> = {};
  items: readonly Item[] = [];
  /** Each module and each line, also those in blocks. An edit names a row by its index here. */
  rows: readonly DocumentRow[] = [];
  private problemsByRow: Problem[][] | undefined = undefined;
  private draft!: YamlDraft;
  private readonly earlier = new UndoStack<string>();

  constructor(
    private currentId: string,
    text: string,
    private library: Library,
    /** The draft in the library that this is a version of. */
    private stored?: Draft,
  ) {
    this.read(text);
  }

  get id(): string {
    return this.currentId;
  }

  get text(): string {
    return this.draft.text;
  }

  /** Checks it again under another id, or against other modules. */
  rebase(id: string, library: Library, stored: Draft | undefined, text = this.text): void {
    this.stored = stored;
    this.currentId = id;
    this.library = library;
    this.read(text);
  }

  undo(): boolean {
    return this.earlier.undo((text) => this.read(text));
  }

  /** Takes the whole text from elsewhere, as one step that can be undone. */
  load(text: string): void {
    this.earlier.push(this.text);
    this.read(text);
  }

  /** The errors that point into a row, and then the warnings. */
  problemsOf(index: number): Problem[] {
    this.problemsByRow ??= problemsByRow(this.rows, this.problems);
    return this.problemsByRow[index] ?? [];
  }

  /** Undefined takes the field out. A glyph and a shape replace each other. */
  set(field: string, value: unknown): void {
    this.edit((yaml) => {
      if (field === 'glyph' || field === 'shape') yaml.set([field === 'glyph' ? 'shape' : 'glyph'], undefined);
      // Above the modules, where people look for it.
      if (value === undefined || value !== this.draft.fields[field]) yaml.set([field], value, ['modules', 'add']);
    });
  }

  /** A module's id, a line of logic or a block, at the end. */
  add(item: LogicItem): void {
    const { fields } = this.draft;
    const field = 'add' in fields || (this.items.length > 0 && !('modules' in fields)) ? 'add' : 'modules';
    this.edit((yaml) => yaml.insert([field], Infinity, item));
  }

  /** Puts it at `depth`, after the row `above` and all that lies deeper than that. One deeper than a block is first in it. */
  insert(above: number, depth: number, item: LogicItem): void {
    const { rows } = this;
    let index = above;
    while (rows[index]?.depth > depth) index = parentOf(rows, index);
    if (index < 0 || (depth === 0 && endOf(rows, index) === rows.length)) this.add(item);
    else if (rows[index].depth < depth) this.edit((yaml) => yaml.insert(this.bodyOf(yaml, index), 0, item));
    else
      this.edit((yaml) => {
        const path = this.pathOf(yaml, index);
        yaml.insert(path.slice(0, -1), Number(path.at(-1)) + 1, item);
      });
  }

  replace(index: number, item: LogicItem): void {
    this.edit((yaml) => yaml.set(this.pathOf(yaml, index), item));
  }

  /** Changes a block's first line. */
  setHeader(index: number, header: string): void {
    this.edit((yaml) => yaml.setKey([...this.pathOf(yaml, index), this.rows[index].text], header));
  }

  /** A block goes with its lines. */
  remove(index: number): void {
    this.edit((yaml) => {
      const path = this.pathOf(yaml, index);
      yaml.set(this.rows[index].isStray ? [...path, this.rows[index].text] : path, undefined);
    });
  }

  /** Swaps a row with the next at its depth. */
  moveDown(index: number): void {
    this.edit((yaml) => {
      const [upper, lower] = this.pathsOf(yaml, index, siblingOf(this.rows, index, 1));
      if (upper[0] === lower[0] && Number(upper.at(-1)) + 1 === lower.at(-1))
        return yaml.swap(upper.slice(0, -1), Number(upper.at(-1)));
      const values = [yaml.get(upper), yaml.get(lower)];
      yaml.set(upper, values[1]);
      yaml.set(lower, values[0]);
    });
  }

  /** Makes a row the last of the block above it. */
  moveIn(index: number): void {
    const block = siblingOf(this.rows, index, -1);
    this.edit((yaml) => {
      const [path, from] = this.pathsOf(yaml, block, index);
      const body = asList(yaml, [...path, this.rows[block].text]);
      yaml.move(from, body, (yaml.get(body) as unknown[] | null)?.length ?? 0);
    });
  }

  /** Puts a row after the block that it is in. */
  moveOut(index: number): void {
    this.edit((yaml) => {
      const from = this.pathOf(yaml, index);
      yaml.move(from, from.slice(0, -3), Number(from.at(-3)) + 1);
    });
  }

  /** Wires a port or chooses an option. Undefined gives it back its default. */
  choose(index: number, name: string, value: Wire | boolean | undefined): void {
    const { value: item } = this.rows[index].item;
    this.edit((yaml) => {
      const path = this.pathOf(yaml, index);
      if (typeof item === 'string') yaml.set(path, value === undefined ? item : { use: item, [name]: value });
      else if (value === undefined && name in item && Object.keys(item).length === 2) yaml.set(path, item.use);
      else yaml.set([...path, name], value);
    });
  }

  private pathOf(yaml: YamlEditor, index: number): Path {
    return this.pathsOf(yaml, index)[0];
  }

  private bodyOf(yaml: YamlEditor, index: number): Path {
    return asList(yaml, [...this.pathOf(yaml, index), this.rows[index].text]);
  }

  /** Where rows are in this file, each as an item of a list. If the first is inherited, `modules` is made the whole list. */
  private pathsOf(yaml: YamlEditor, ...indexes: number[]): Path[] {
    const rows = indexes.map((index) => this.rows[index]);
    const inherited = rows[0].item.draft === this.draft ? [] : this.items.filter(({ draft }) => draft !== this.draft);
    if (inherited.length > 0) yaml.rename('add', 'modules');
    for (const [at, { value }] of inherited.entries()) yaml.insert(['modules'], at, value);
    return rows.map(({ item, steps }) => {
      const at = item.draft === this.draft ? inherited.length + Number(item.path[1]) : inherited.indexOf(item);
      let path: Path = inherited.length > 0 ? ['modules', at] : item.path;
      for (const [place, step] of steps.entries())
        if (typeof step === 'string') path = [...asList(yaml, [...path, step]), Number(steps[place + 1]) || 0];
      return path;
    });
  }

  /** A change that cannot be made leaves the text as it was, and is listed among the problems. */
  private edit(change: (yaml: YamlEditor) => void): void {
    const text = attempted(() => editYaml(this.text, change));
    this.load(typeof text === 'string' ? text : this.text);
    if (typeof text !== 'string')
      this.problems = [{ ...startOf(''), message: `Not changed: ${text.message}`, isWarning: true }, ...this.problems];
  }

  private read(text: string): void {
    this.draft = new YamlDraft(this.id, `${this.id}.yaml`, text);
    const inheritance = new Inheritance(this.draft, this.library.units, this.stored);
    const assembled = inheritance.problems.length === 0 ? assembleUnit(inheritance, this.library) : undefined;
    this.items = assembled?.items ?? [];
    this.rows = rowsOf(this.items);
    this.problemsByRow = undefined;
    this.design = assembled?.design;
    this.fields = inheritance.fields;
    this.problems = inheritance.problems;
  }
}
