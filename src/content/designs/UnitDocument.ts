import type { Design } from '../../sim/design/Design';
import type { Wire } from '../../sim/design/definitions';
import { attempted } from '../../sim/support/InputError';
import { type Problem, startOf } from '../checking/Problem';
import type { Draft, Path } from '../Draft';
import type { Library } from '../Library';
import { editYaml, type YamlEditor } from '../yaml/editYaml';
import { YamlDraft } from '../yaml/YamlDraft';
import { assembleUnit } from './checkUnit';
import { Inheritance } from './Inheritance';
import type { Item } from './readPart';

const MOST_UNDOS = 200;

/** A unit's file as the designer changes it. Each edit goes into the YAML itself, so comments and order are kept. */
export class UnitDocument {
  /** Its figures, even while it has errors. Undefined only if the YAML cannot be read at all. */
  design: Design | undefined = undefined;
  problems: readonly Problem[] = [];
  /** With what it inherits. */
  fields: Readonly<Record<string, unknown>> = {};
  items: readonly Item[] = [];
  private draft!: YamlDraft;
  private readonly earlier: string[] = [];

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
    const text = this.earlier.pop();
    if (text !== undefined) this.read(text);
    return text !== undefined;
  }

  /** The errors and warnings that point into an item. */
  problemsOf(index: number): Problem[] {
    const [from, to] = [index, index + 1].map((at) => this.items[at]?.draft.locate(this.items[at].path));
    const isAfter = (problem: Problem, { line, column }: typeof from) =>
      problem.line > line || (problem.line === line && problem.column >= column);
    return this.problems.filter(
      (problem) =>
        problem.file === from.file &&
        isAfter(problem, from) &&
        (to?.file === from.file ? !isAfter(problem, to) : problem.line === from.line),
    );
  }

  /** Undefined takes the field out. A glyph and a shape replace each other. */
  set(field: string, value: unknown): void {
    this.edit((yaml) => {
      if (field === 'glyph' || field === 'shape') yaml.set([field === 'glyph' ? 'shape' : 'glyph'], undefined);
      // Above the modules, where people look for it.
      if (value === undefined || value !== this.draft.fields[field]) yaml.set([field], value, ['modules', 'add']);
    });
  }

  /** A module's id or a line of logic. */
  add(item: string): void {
    const { fields } = this.draft;
    const field = 'add' in fields || (this.items.length > 0 && !('modules' in fields)) ? 'add' : 'modules';
    this.edit((yaml) => yaml.insert([field], Infinity, item));
  }

  replace(index: number, item: string): void {
    this.edit((yaml) => yaml.set(this.ownPaths(yaml, index)[0], item));
  }

  remove(index: number): void {
    this.edit((yaml) => yaml.set(this.ownPaths(yaml, index)[0], undefined));
  }

  /** Swaps an item with the next. */
  moveDown(index: number): void {
    this.edit((yaml) => {
      const [upper, lower] = this.ownPaths(yaml, index);
      if (upper[0] === lower[0] && Number(upper[1]) + 1 === lower[1]) return yaml.swap([upper[0]], Number(upper[1]));
      yaml.set(upper, this.items[index + 1].value);
      yaml.set(lower, this.items[index].value);
    });
  }

  /** Wires a port or chooses an option. Undefined gives it back its default. */
  choose(index: number, name: string, value: Wire | boolean | undefined): void {
    const { value: item } = this.items[index];
    this.edit((yaml) => {
      const [path] = this.ownPaths(yaml, index);
      if (typeof item === 'string') yaml.set(path, value === undefined ? item : { use: item, [name]: value });
      else if (value === undefined && name in item && Object.keys(item).length === 2) yaml.set(path, item.use);
      else yaml.set([...path, name], value);
    });
  }

  /** Where the items from `index` on are in this file. If that one is inherited, `modules` is made the whole list. */
  private ownPaths(yaml: YamlEditor, index: number): Path[] {
    const { items } = this;
    if (items[index].draft === this.draft) return items.slice(index).map(({ path }) => path);
    const inherited = items.filter(({ draft }) => draft !== this.draft);
    yaml.rename('add', 'modules');
    for (const [at, { value }] of inherited.entries()) yaml.insert(['modules'], at, value);
    return items
      .map(({ draft, path }, at) => ['modules', draft === this.draft ? inherited.length + Number(path[1]) : at])
      .slice(index);
  }

  /** A change that cannot be made leaves the text as it was, and is listed among the problems. */
  private edit(change: (yaml: YamlEditor) => void): void {
    const text = attempted(() => editYaml(this.text, change));
    this.earlier.push(this.text);
    if (this.earlier.length > MOST_UNDOS) this.earlier.shift();
    this.read(typeof text === 'string' ? text : this.text);
    if (typeof text !== 'string')
      this.problems = [{ ...startOf(''), message: `Not changed: ${text.message}`, isWarning: true }, ...this.problems];
  }

  private read(text: string): void {
    this.draft = new YamlDraft(this.id, `${this.id}.yaml`, text);
    const inheritance = new Inheritance(this.draft, this.library.units, this.stored);
    const assembled = inheritance.problems.length === 0 ? assembleUnit(inheritance, this.library) : undefined;
    this.items = assembled?.items ?? [];
    this.design = assembled?.design;
    this.fields = inheritance.fields;
    this.problems = inheritance.problems;
  }
}
