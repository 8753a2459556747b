import { attempted, type InputError } from '../../sim/support/InputError';
import { type Location, type Problem, startOf } from '../checking/Problem';
import { type Draft, type Fields, isFields, type Path, type Pointer, valueAt } from '../Draft';
import { parsable, type YamlNode, YamlTree } from './YamlTree';
import { YamlFault } from './yamlFaults';

/** Of a file, and of an objective. They hold what was typed, even if it looks like a number. */
const TEXT_FIELDS = ['name', 'description', 'server', 'text', 'message'];

/** A draft read from YAML text, which can say where in the text each value stands. It is parsed when first used. */
export class YamlDraft implements Draft {
  private plain: string | undefined = undefined;
  private result: YamlTree | InputError | undefined = undefined;
  private lineStarts: number[] | undefined = undefined;

  constructor(
    readonly id: string,
    private readonly file: string,
    readonly text: string,
  ) {}

  get fields(): Fields {
    const value = this.tree?.value;
    return isFields(value) ? value : {};
  }

  get problems(): Problem[] {
    const { parsed } = this;
    if (!(parsed instanceof YamlTree))
      return [{ ...this.locationAt(parsed instanceof YamlFault ? parsed.offset : 0), message: parsed.message }];
    if (isFields(parsed.value)) return [];
    const message = 'the file must be a set of "field: value" lines, with a space after each colon';
    return [{ ...startOf(this.file), message: this.isEmpty ? 'the file is empty' : message }];
  }

  get isEmpty(): boolean {
    return this.tree?.value === null;
  }

  private get plainText(): string {
    this.plain ??= parsable(this.text.replace(/^\ufeff/, ''));
    return this.plain;
  }

  private get parsed(): YamlTree | InputError {
    this.result ??= attempted(() => withTypedText(new YamlTree(this.plainText)));
    return this.result;
  }

  private get tree(): YamlTree | undefined {
    return this.parsed instanceof YamlTree ? this.parsed : undefined;
  }

  locate(path: Path, pointer?: Pointer): Location {
    const { tree } = this;
    if (!tree) return this.locationAt(0);
    let node = tree.root;
    let key: YamlNode | undefined;
    for (const step of path) {
      const child = tree.child(node, step);
      if (!child) break;
      ({ key, node } = child);
    }
    if (typeof pointer === 'object' && node.kind === 'scalar')
      return this.locationAt(this.offsetInside(node, pointer.offset, path));
    return this.locationAt((((pointer === 'key' || node.kind === 'empty') && key) || node).start);
  }

  /** A `|` block is matched up line by line, and anything else as if it were on one line. */
  private offsetInside({ start, end }: YamlNode, offset: number, path: Path): number {
    const style = this.plainText[start];
    if (style !== '|') return Math.min(end, start + offset + Number(`"'`.includes(style)));
    const value = String(valueAt(this.fields, path));
    const before = value.slice(0, offset).split('\n');
    const column = before[before.length - 1].length;
    const [row] = value.slice(offset - column).split('\n', 1);
    const { line } = this.locationAt(start);
    const lineStart = this.lineStarts?.[line + before.length - 1] ?? start;
    return lineStart + Math.max(0, this.locationAt(lineStart).lineText.length - row.length) + column;
  }

  private locationAt(offset: number): Location {
    const text = this.plainText;
    if (!this.lineStarts) {
      this.lineStarts = [0];
      for (let at = text.indexOf('\n'); at >= 0 && (this.tree || at <= offset); at = text.indexOf('\n', at + 1))
        this.lineStarts.push(at + 1);
    }
    const index = this.lineStarts.findLastIndex((start) => start <= offset);
    const start = this.lineStarts[index];
    const end = text.indexOf('\n', start);
    const lineText = text.slice(start, end < 0 ? undefined : end - Number(text[end - 1] === '\r'));
    return { file: this.file, line: index + 1, column: offset - start + 1, lineText };
  }
}

function withTypedText(tree: YamlTree): YamlTree {
  const { value } = tree;
  if (!isFields(value)) return tree;
  keepTypedText(tree, value, []);
  if (Array.isArray(value.objectives))
    for (const [index, step] of value.objectives.slice(0, 100).entries())
      if (isFields(step)) keepTypedText(tree, step, ['objectives', index]);
  return tree;
}

function keepTypedText(tree: YamlTree, fields: Record<string, unknown>, path: Path): void {
  for (const field of TEXT_FIELDS) {
    const node = ['number', 'boolean'].includes(typeof fields[field]) && tree.find([...path, field]);
    if (node) fields[field] = tree.source(tree.resolve(node));
  }
}
