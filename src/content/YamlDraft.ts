import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
} from 'yaml';
import { type Draft, type Fields, isFields, type Path, type Pointer } from './Draft';
import { type Location, type Problem, startOf } from './Problem';
import { explainSyntax, structureFault } from './yamlFaults';

/** A large map repeats its anchors often; a file built to blow up goes far past this. */
const MAX_ALIAS_USES = 100_000;

/** A draft read from YAML text, which can say where in the text each value stands. */
export class YamlDraft implements Draft {
  readonly fields: Fields = {};
  readonly problems: Problem[] = [];
  readonly text: string;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    readonly id: string,
    private readonly file: string,
    text: string,
  ) {
    // Text copied from a web page has no-break spaces, and the parser does not take a lone CR for a line break.
    this.text = text
      .normalize()
      .replaceAll('\u00a0', ' ')
      .replace(/\r(?!\n)/g, '\n');
    // The library's own check for repeated keys takes quadratic time.
    const options = {
      merge: true,
      uniqueKeys: false,
      prettyErrors: false,
      lineCounter: this.lines,
      logLevel: 'error',
    } as const;
    this.document = parseDocument(this.text, options);

    // One slip makes the parser report many, of which only the first helps.
    const [syntax] = this.document.errors;
    const fault = syntax ? explainSyntax(syntax, this.text) : structureFault(this.document);
    if (fault) {
      this.problems.push({ ...this.locationAt(fault.offset), message: fault.message });
      return;
    }
    try {
      const value: unknown = this.document.toJS({ maxAliasCount: MAX_ALIAS_USES });
      if (isFields(value)) this.fields = value;
      else
        this.reject(
          value === null
            ? 'the file is empty'
            : 'the file must be a set of "field: value" lines, with a space after each colon',
        );
    } catch (error) {
      this.reject((error as Error).message);
    }
  }

  get isEmpty(): boolean {
    return this.document.errors.length === 0 && this.document.contents === null;
  }

  locate(path: Path, pointer?: Pointer): Location {
    let node: unknown = this.document.contents;
    let key: unknown;
    for (const step of path) {
      const child = this.childOf(node, step);
      if (!child) break;
      ({ key, node } = child);
    }
    if (typeof pointer === 'object' && isScalar(node)) return this.locationAt(this.offsetInside(node, pointer.offset));
    const isEmpty = !isNode(node) || node.range?.[0] === node.range?.[1];
    const pointed = (pointer === 'key' || isEmpty) && key ? key : node;
    return this.locationAt(isNode(pointed) ? (pointed.range?.[0] ?? 0) : 0);
  }

  private reject(message: string): void {
    this.problems.push({ ...startOf(this.file), message });
  }

  /** Follows aliases and `<<`, so a value is found where it was written. */
  private childOf(parent: unknown, step: string | number): { key: unknown; node: unknown } | undefined {
    const node = isAlias(parent) ? parent.resolve(this.document) : parent;
    if (!isCollection(node)) return undefined;
    if (!isMap(node)) return node.items[Number(step)] ? { key: undefined, node: node.items[Number(step)] } : undefined;
    const own = node.items.find(({ key }) => isScalar(key) && key.source === String(step));
    if (own) return { key: own.key, node: own.value };
    const merged = node.items.find(({ key }) => isScalar(key) && key.source === '<<')?.value;
    const sources = isCollection(merged) && !isMap(merged) ? (merged.items as Node[]) : [merged];
    return sources.map((source) => this.childOf(source, step)).find(Boolean);
  }

  /** A `|` block is matched up line by line, and anything else as if it were on one line. */
  private offsetInside({ range, type, value }: Scalar, offset: number): number {
    const [start = 0, end = 0] = range ?? [];
    if (type !== 'BLOCK_LITERAL') return Math.min(end, start + offset + (type?.startsWith('QUOTE') ? 1 : 0));
    const before = String(value).slice(0, offset).split('\n');
    const row = String(value).split('\n')[before.length - 1];
    const lineStart = this.lines.lineStarts[this.lines.linePos(start).line + before.length - 1] ?? start;
    const indent = this.locationAt(lineStart).lineText.length - row.length;
    return lineStart + Math.max(0, indent) + before[before.length - 1].length;
  }

  private locationAt(offset: number): Location {
    const { line, col } = this.lines.linePos(offset);
    const lineText = this.text.slice(offset - col + 1, this.lines.lineStarts[line]).replace(/\r?\n$/, '');
    return { file: this.file, line, column: col, lineText };
  }
}
