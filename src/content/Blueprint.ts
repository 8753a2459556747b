import { type Document, isMap, isScalar, isSeq, type YAMLSeq } from 'yaml';
import type { Design } from '../sim/design/Design';
import type { Wire } from '../sim/design/definitions';
import { assembleUnit } from './checkUnit';
import type { Draft } from './Draft';
import { editYaml } from './editYaml';
import type { Library } from './Library';
import { Lineage } from './Lineage';
import type { Problem } from './Problem';
import type { Item } from './readPart';
import { YamlDraft } from './YamlDraft';

const MOST_UNDOS = 200;

/** A unit's file as the designer changes it. Each edit goes into the YAML itself, so comments and order are kept. */
export class Blueprint {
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
    this.edit((document) => {
      if (field === 'glyph' || field === 'shape') document.delete(field === 'glyph' ? 'shape' : 'glyph');
      const node = document.get(field, true);
      if (value === undefined) document.delete(field);
      else if (isScalar(node)) Object.assign(node, { value, type: undefined, source: undefined });
      else if (node || !isMap(document.contents)) document.set(field, value);
      else {
        // Above the modules, where people look for it.
        const { items } = document.contents;
        const modules = items.findIndex(({ key }) => ['modules', 'add'].includes(String(key)));
        items.splice(modules < 0 ? items.length : modules, 0, document.createPair(field, value));
      }
    });
  }

  /** A module's id or a line of logic. */
  add(item: string): void {
    this.edit((document) => {
      const field = document.has('add') || (this.items.length > 0 && !document.has('modules')) ? 'add' : 'modules';
      if (!document.has(field)) document.set(field, document.createNode([]));
      const list = isSeq(document.get(field)) ? (document.get(field) as YAMLSeq) : this.writeOut(document);
      list.flow = false;
      list.add(document.createNode(item));
    });
  }

  replace(index: number, item: string): void {
    this.editItem(index, (list, at, document) => {
      const node = list.items[at];
      if (isScalar(node)) Object.assign(node, { value: item, type: undefined });
      else list.items[at] = document.createNode(item);
    });
  }

  remove(index: number): void {
    this.editItem(index, (list, at) => list.items.splice(at, 1));
  }

  /** Swaps an item with the next. */
  moveDown(index: number): void {
    const isInOneList =
      this.items[index + 1].path[0] === this.items[index].path[0] &&
      this.items[index + 1].draft === this.items[index].draft;
    this.editItem(index, (list, at) => list.items.splice(at, 2, list.items[at + 1], list.items[at]), !isInOneList);
  }

  /** Wires a port or chooses an option. Undefined gives it back its default. */
  choose(index: number, name: string, value: Wire | boolean | undefined): void {
    this.editItem(index, (list, at, document) => {
      const old = list.items[at];
      const { value: item } = this.items[index];
      const { [name]: _replaced, ...rest } = typeof item === 'string' ? { use: item } : item;
      const choices = value === undefined ? rest : { ...rest, [name]: value };
      if (isMap(old) && Object.keys(choices).length > 1) {
        if (value === undefined) old.delete(name);
        else old.set(name, value);
        return;
      }
      const node = document.createNode(Object.keys(choices).length > 1 ? choices : choices.use, { flow: true });
      if (isMap(old) || isScalar(old)) Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
      list.items[at] = node;
    });
  }

  private editItem(
    index: number,
    change: (list: YAMLSeq, at: number, document: Document) => void,
    needsAll = false,
  ): void {
    const { draft, path } = this.items[index];
    this.edit((document) => {
      const own = document.get(path[0]);
      if (draft === this.draft && isSeq(own) && !needsAll) change(own, Number(path[1]), document);
      else change(this.writeOut(document), index, document);
    });
  }

  /** Makes `modules` the whole list, for a change to what is inherited or aliased. The file's own items keep their comments. */
  private writeOut(document: Document): YAMLSeq {
    const list = document.createNode([]) as YAMLSeq;
    const isAppending = this.items.length > 0 && document.has('extends') && !document.has('modules');
    list.items = this.items.map(
      ({ value, draft, path }) =>
        (draft === this.draft && document.getIn(path, true)) || document.createNode(value, { flow: true }),
    );
    const old = document.get(isAppending ? 'add' : 'modules', true);
    if (isSeq(old)) list.commentBefore = old.commentBefore;
    document.delete('add');
    document.set('modules', list);
    return list;
  }

  private edit(change: (document: Document) => void): void {
    const text = editYaml(this.text, change);
    this.earlier.push(this.text);
    if (this.earlier.length > MOST_UNDOS) this.earlier.shift();
    this.read(text);
  }

  private read(text: string): void {
    this.draft = new YamlDraft(this.id, `${this.id}.yaml`, text);
    const lineage = new Lineage(this.draft, this.library.units, this.stored);
    const assembled = lineage.problems.length === 0 ? assembleUnit(lineage, this.library) : undefined;
    this.items = assembled?.items ?? [];
    this.design = assembled?.design;
    this.fields = lineage.fields;
    this.problems = lineage.problems;
  }
}
