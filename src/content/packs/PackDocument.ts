import { isDeepStrictEqual } from 'node:util';
import { dump } from 'js-yaml';
import { oreAfter, usualOpening } from '../../modules/economy/opening';
import type { Design } from '../../sim/design/Design';
import type { PackDefinition } from '../../sim/design/definitions';
import { type Problem, tidy } from '../checking/Problem';
import { type Fields, isFields, type Path, valueAt } from '../Draft';
import type { Library } from '../Library';
import { UndoStack } from '../UndoStack';
import { editYaml } from '../yaml/editYaml';
import { YamlDraft } from '../yaml/YamlDraft';
import { YamlTree } from '../yaml/YamlTree';
import { checkPack, libraryWithPack, partsOf } from './checkPack';
import { draftOfShared } from './codes';

/** A pack's file as the workshop changes it. Each edit goes into the YAML itself, so comments are kept. */
export class PackDocument {
  pack: PackDefinition | undefined = undefined;
  problems: readonly Problem[] = [];
  /** With the pack's own units and circuits in it. */
  library!: Library;
  private draft!: YamlDraft;
  private readonly earlier = new UndoStack<string>();

  constructor(
    private id: string,
    text: string,
    private base: Library,
  ) {
    this.read(text);
  }

  get text(): string {
    return this.draft.text;
  }

  get fields(): Fields {
    return this.draft.fields;
  }

  get unitIds(): string[] {
    return isFields(this.fields.units) ? Object.keys(this.fields.units) : [];
  }

  get opening(): string[] {
    const { opening } = this.fields;
    return Array.isArray(opening) ? opening.map(String) : this.usual.map(({ id }) => id);
  }

  /** What the opening leaves, which may be less than nothing. */
  get ore(): number {
    return oreAfter(
      this.opening.flatMap((id) => this.library.units.working(id) ?? []),
      this.usual,
    );
  }

  rebase(id: string, base: Library): void {
    [this.id, this.base] = [id, base];
    this.read(this.text);
  }

  load(text: string): void {
    this.earlier.push(this.text);
    this.read(text);
  }

  undo(): boolean {
    return this.earlier.undo((text) => this.read(text));
  }

  /** Undefined takes it out. Throws if the YAML cannot be changed so. */
  set(path: Path, value: unknown): void {
    this.load(editYaml(this.text, (yaml) => yaml.set(path, value, path.length === 1 ? ['units', 'modules'] : [])));
  }

  /** One more of a design, or one fewer. */
  changeOpening(id: string, by: number): void {
    const { opening } = this;
    const last = opening.lastIndexOf(id);
    if (by > 0) this.set(['opening'], opening.toSpliced(last < 0 ? opening.length : last, 0, id));
    else if (last >= 0) this.set(['opening'], opening.toSpliced(last, 1));
  }

  /** A unit's fields, as a file of their own. */
  unitText(id: string): string {
    const fields = valueAt(this.fields, ['units', id]);
    const block = this.blockOf(id);
    const text =
      block &&
      `${this.text
        .slice(block.start, block.end)
        .replace(/\r/g, '')
        .replace(new RegExp(`\\n {0,${block.indent}}`, 'g'), '\n')
        .slice(1)}\n`;
    return text && isDeepStrictEqual(new YamlDraft(id, '', text).fields, fields)
      ? text
      : dump(fields, { lineWidth: -1, noRefs: true });
  }

  /** The text goes in as it is if it can, and otherwise its fields do. */
  setUnitText(id: string, text: string): void {
    const { fields } = new YamlDraft(id, '', text);
    const block = this.blockOf(id);
    const lineEnd = this.text.includes('\r\n') ? '\r\n' : '\n';
    const lines = text
      .trimEnd()
      .split('\n')
      .map((line) => lineEnd + (line && ' '.repeat(block?.indent ?? 0) + line));
    const spliced = block && this.text.slice(0, block.start) + lines.join('') + this.text.slice(block.end);
    const wanted = { ...this.fields, units: { ...(this.fields.units as Fields), [id]: fields } };
    if (spliced && isDeepStrictEqual(new YamlDraft(id, '', spliced).fields, wanted)) this.load(spliced);
    else this.set(['units', id], fields);
  }

  private get usual(): Design[] {
    return usualOpening(this.base.units.allWorking());
  }

  /** From the end of a unit's id's line to the end of its last, unless it is written between braces. */
  private blockOf(id: string): { start: number; end: number; indent: number } | undefined {
    const { text } = this;
    const tree = new YamlTree(text);
    const units = tree.find(['units']);
    const { key, node } = (units && tree.own(units, id)) ?? {};
    if (!key || node?.kind !== 'mapping' || tree.isFlow(node)) return undefined;
    const endOfLine = (from: number) => from + text.slice(from).search(/\r?\n|$/);
    return {
      start: endOfLine(key.end),
      end: endOfLine(node.end),
      indent: node.start - text.lastIndexOf('\n', node.start) - 1,
    };
  }

  private read(text: string): void {
    this.draft = new YamlDraft(this.id, `${this.id}.yaml`, text);
    this.library = libraryWithPack(this.base, partsOf(this.draft));
    const { value, problems } = checkPack(draftOfShared({ sort: 'packs', id: this.id, text }), this.base);
    [this.pack, this.problems] = [value, tidy(problems)];
  }
}
