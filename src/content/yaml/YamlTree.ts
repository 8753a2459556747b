import type { Path } from '../Draft';
import { KINDS, type ParsedYaml, parseYaml, skipName, skipProperties, skipSpace } from './parseYaml';

export interface YamlNode {
  readonly id: number;
  /** Its descendants are the nodes from this id up to its own. */
  readonly firstId: number;
  readonly kind: (typeof KINDS)[number];
  /** Where the space before it starts. An anchor and a tag lie between there and `start`. */
  readonly lead: number;
  readonly start: number;
  readonly end: number;
}

/** An item of a list, or a field. It starts at its dash or its key. */
export interface Entry {
  readonly name?: string;
  readonly key?: YamlNode;
  readonly node: YamlNode;
  readonly start: number;
}

/** Text from a web page has no-break spaces, and the parser takes no control character or lone CR. No offset changes. */
export const parsable = (text: string): string =>
  text
    .replace(/^\ufeff/, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/\r(?!\n)/g, '\n')
    .replace(/[^\t\n\r -~\xa0-\ufffd]/g, '\ufffd');

const emptyAt = (at: number): YamlNode => ({ id: -1, firstId: 0, kind: 'empty', lead: at, start: at, end: at });

/** A YAML document, and where each of its values stands in the text. Nodes are made only when asked for. */
export class YamlTree {
  readonly text: string;
  readonly value: unknown;
  readonly root: YamlNode;
  readonly aliases: ParsedYaml['aliases'];
  private readonly table: Int32Array;
  private readonly longLists = new Map<number, Entry[]>();

  /** Throws a YamlFault. */
  constructor(text: string) {
    this.text = parsable(text);
    const { value, count, table, aliases } = parseYaml(this.text);
    this.value = value;
    this.table = table;
    this.aliases = aliases;
    this.root = count > 0 ? this.node(count - 1) : emptyAt(text.length);
  }

  node(id: number): YamlNode {
    const { text, table } = this;
    const [kind, lead, firstId] = [KINDS[table[4 * id]], table[4 * id + 1], table[4 * id + 3]];
    let end = table[4 * id + 2];
    const afterProperties = skipProperties(text, lead, end);
    if (kind === 'empty') return { id, firstId, kind, lead, start: afterProperties, end: afterProperties };
    const start = skipSpace(text, afterProperties);
    // The parser may have read on to the next value.
    if (firstId < id && !'[{'.includes(text[start])) end = this.node(id - 1).end;
    else if (kind === 'alias') end = skipName(text, start);
    else if (/^[|>]\d?\+/.test(text.slice(start, start + 3)))
      end = start + text.slice(start, end).replace(/\r?\n *$/, '').length;
    else while (end > start && text[end - 1] <= ' ') end--;
    return { id, firstId, kind, lead, start, end };
  }

  source({ start, end }: YamlNode): string {
    return this.text.slice(start, end);
  }

  isFlow({ start, kind }: YamlNode): boolean {
    return kind !== 'empty' && '[{'.includes(this.text[start]);
  }

  /** What an alias stands for, and any other node itself. */
  resolve(node: YamlNode): YamlNode {
    const anchor = this.aliases.get(node.id);
    return anchor ? this.node(anchor.node) : node;
  }

  entries(parent: YamlNode): Entry[] {
    const known = this.longLists.get(parent.id);
    if (known) return known;
    const children: YamlNode[] = [];
    for (let id = parent.id - 1; id >= parent.firstId; id = this.table[4 * id + 3] - 1) children.push(this.node(id));
    children.reverse();
    const entries = parent.kind === 'sequence' && !this.isFlow(parent) ? this.dashed(parent, children) : [];
    if (entries.length === 0)
      for (let index = 0; index < children.length; index++) {
        const key = children[index];
        const start = skipSpace(this.text, key.lead);
        const hasValue = this.text[skipSpace(this.text, key.end)] === ':' && index + 1 < children.length;
        const node = hasValue ? children[++index] : emptyAt(key.end);
        if (parent.kind === 'sequence') entries.push({ start, node: hasValue ? { ...key, end: node.end } : key });
        else if (key.kind !== 'empty')
          entries.push({ name: this.source(this.resolve(key)).replace(/^["']|["']$/g, ''), key, node, start });
      }
    if (entries.length > 100) this.longLists.set(parent.id, entries);
    return entries;
  }

  /** One that is written in this very node. */
  own(parent: YamlNode, step: Path[number]): Entry | undefined {
    const entries = this.entries(parent);
    return parent.kind === 'sequence' ? entries[Number(step)] : entries.find(({ name }) => name === String(step));
  }

  /** Follows aliases and `<<`, so a value is found where it was written. */
  child(parent: YamlNode, step: Path[number], seen = new Set<number>()): Entry | undefined {
    const node = this.resolve(parent);
    if (seen.has(node.id)) return undefined;
    seen.add(node.id);
    let entry = this.own(node, step);
    if (!entry) for (const source of this.mergedInto(node)) entry ??= this.child(source, step, seen);
    return entry;
  }

  /** What the node's `<<` names. */
  mergedInto(parent: YamlNode): YamlNode[] {
    return this.entries(parent)
      .filter(({ name }) => name === '<<')
      .flatMap(({ node }) =>
        this.resolve(node).kind === 'sequence' ? this.entries(this.resolve(node)).map((entry) => entry.node) : node,
      );
  }

  find(path: Path): YamlNode | undefined {
    return path.reduce<YamlNode | undefined>((node, step) => node && this.child(node, step)?.node, this.root);
  }

  /** A dash with nothing after it has no node of the parser's. */
  private dashed(list: YamlNode, children: readonly YamlNode[]): Entry[] {
    const entries: Entry[] = [];
    let start = list.start;
    for (const node of children) {
      for (let next = skipSpace(this.text, start + 1); next < node.lead; next = skipSpace(this.text, start + 1)) {
        entries.push({ start, node: emptyAt(start + 1) });
        start = next;
      }
      entries.push({ start, node });
      start = skipSpace(this.text, node.end);
    }
    return entries;
  }
}
