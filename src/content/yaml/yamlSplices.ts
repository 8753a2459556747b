import { type Fields, isFields, type Path } from '../Draft';
import { skipProperties, skipSpace } from './parseYaml';
import type { Entry, YamlNode, YamlTree } from './YamlTree';
import { yamlPackage } from './yamlFaults';

export type Splice = readonly [from: number, to: number, text: string];

/** New lines end as the text's own do. */
export function spliced(text: string, splices: readonly Splice[]): string {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  let at = 0;
  const pieces = splices
    .toSorted((a, b) => a[0] - b[0])
    .map(([from, to, insert]) => {
      const kept = text.slice(at, from);
      at = to;
      return kept + insert.replace(/\r?\n/g, newline);
    });
  return pieces.join('') + text.slice(at);
}

const lineStart = (text: string, at: number) => text.lastIndexOf('\n', at - 1) + 1;
const startsLine = (text: string, at: number) => text.slice(lineStart(text, at), at).trim() === '';
const indentAt = (text: string, at: number) => ' '.repeat(at - lineStart(text, at));

function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : Math.max(at, end - Number(text[end - 1] === '\r'));
}

/** On one line. `quote` is the mark that the old value had, if any. */
function inline(value: unknown, isInFlow: boolean, quote = ''): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, true)).join(', ')}]`;
  if (isFields(value)) {
    const fields = Object.entries(value).map(([key, inner]) => `${inline(key, true)}: ${inline(inner, true)}`);
    return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
  }
  if (typeof value !== 'string') return yamlPackage().stringify(value).trimEnd();
  if (quote === "'" && !/\p{Cc}/u.test(value)) return `'${value.replaceAll("'", "''")}'`;
  const isPlain =
    quote !== '"' &&
    !(isInFlow && /[,[\]{}]/.test(value)) &&
    // Some readers take more forms for numbers than YAML does.
    !/^(?:[-+.]*\d[\w.+-]*|<<)$/.test(value) &&
    yamlPackage().stringify(value, { lineWidth: 0 }) === `${value}\n`;
  return isPlain ? value : JSON.stringify(value);
}

/** A list of texts and of such lists under a heading, which reads best with a line for each. */
const isOutline = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string' || isHeaded(item));
const isHeaded = (value: unknown): value is Fields =>
  isFields(value) && Object.keys(value).length === 1 && isOutline(Object.values(value)[0]);

/** What stands on the line of a key or a dash, and the lines under it. */
function written(value: unknown, indent: string, isField: boolean, quote?: string): [head: string, rest: string] {
  const under = (lines: string[]) => lines.map((line) => `\n${indent}  ${line}`).join('');
  if (isField && typeof value === 'string' && /^(?:\S.*\n)+$/.test(value))
    return ['|', under(value.slice(0, -1).split('\n'))];
  if (isField && Array.isArray(value) && value.length > 0 && (indent === '' || isOutline(value)))
    return ['', under(value.map((item) => `- ${written(item, `${indent}  `, false).join('')}`))];
  if (!isField && isHeaded(value)) {
    const [[key, list]] = Object.entries(value);
    const [head, rest] = written(list, `${indent}  `, true);
    return [`${inline(key, false)}: ${head}`.trimEnd(), rest];
  }
  if (isField && isFields(value) && Object.keys(value).length > 0 && indent === '')
    return ['', under(Object.entries(value).map(([key, inner]) => `${inline(key, false)}: ${inline(inner, false)}`))];
  return [inline(value, false, quote), ''];
}

/** Writes out what an alias stands for. */
export function inlined(tree: YamlTree, id: number): Splice {
  const alias = tree.node(id);
  const value = tree.aliases.get(id)?.value;
  const source = tree.source(tree.resolve(alias));
  return [
    alias.start,
    alias.end,
    typeof value === 'number' && /^[\w.+-]+$/.test(source) ? source : inline(value, true),
  ];
}

export function replacing(tree: YamlTree, parent: YamlNode, { key, node, start }: Entry, value: unknown): Splice[] {
  const { text } = tree;
  const quote = text[node.start];
  const [head, rest] =
    tree.isFlow(parent) || (Array.isArray(value) && tree.isFlow(node) && tree.entries(node).length > 0)
      ? [inline(value, true, quote), '']
      : written(value, indentAt(text, start), key !== undefined, quote);
  const isBlock = node.firstId < node.id && !tree.isFlow(node);
  const from = (isBlock && key) || !head ? skipProperties(text, node.lead, node.start) : node.start;
  const header = node.kind === 'scalar' && /^[|>][\d+-]*/.exec(tree.source(node))?.[0];
  const to = header ? node.start + header.length : node.end;
  const tag = /(?<=^|\s)!\S* +/.exec(text.slice(node.lead, from));
  const space = head && text[from - 1] > ' ' && !'[{,'.includes(text[from - 1]) ? ' ' : '';
  return [
    ...(tag ? [[node.lead + tag.index, node.lead + tag.index + tag[0].length, ''] as const] : []),
    [from, to, (key && node.id < 0 ? ':' : '') + space + head],
    [lineEnd(text, to), lineEnd(text, node.end), rest],
  ];
}

/** An item, or with a name a field, which takes the place `index` or else the last. */
export function inserting(tree: YamlTree, parent: YamlNode, index: number, value: unknown, name?: string): Splice[] {
  const { text } = tree;
  const entries = tree.entries(parent);
  const previous = entries[Math.min(index, entries.length) - 1];
  const label = name === undefined ? '' : `${inline(name, true)}: `;
  const at = (offset: number, insert: string): Splice[] => [[offset, offset, insert]];
  if (tree.isFlow(parent)) {
    const entry = label + inline(value, true);
    if (previous) return at(previous.node.end, `, ${entry}`);
    return at(entries[0]?.start ?? parent.start + 1, entries[0] ? `${entry}, ` : ` ${entry} `);
  }
  const indent = entries[0] ? indentAt(text, entries[0].start) : '';
  const [head, rest] = written(value, indent, name !== undefined);
  const entry = ((label || '- ') + head).trimEnd() + rest;
  if (previous) return at(lineEnd(text, previous.node.end), `\n${indent}${entry}`);
  if (entries[0]) return at(entries[0].start, `${entry}\n${indent}`);
  const end = /^\.\.\.\s/m.exec(text)?.index ?? text.length;
  return [[parent.start, parent.end, ''], ...at(end, `${end === 0 || text[end - 1] === '\n' ? '' : '\n'}${entry}\n`)];
}

/** The comment on its own line goes with it. */
export function removing(tree: YamlTree, parent: YamlNode, step: Path[number]): Splice[] {
  const { text } = tree;
  const entries = tree.entries(parent);
  const entry = tree.own(parent, step) as Entry;
  const { start, node } = entry;
  const index = entries.findIndex((other) => other.start === start);
  if (tree.isFlow(parent)) {
    const after = skipSpace(text, node.end);
    if (text[after] === ',') return [[start, after + (text[after + 1] === ' ' ? 2 : 1), '']];
    if (index === 0) return [[start, node.end, '']];
    const before = skipSpace(text, entries[index - 1].node.end);
    return [
      [before, text.slice(before + 1, start).trim() ? before + 1 : start, ''],
      [start, node.end, ''],
    ];
  }
  const empty = parent.kind === 'sequence' ? '[]' : '{}';
  const end = lineEnd(text, node.end);
  if (!startsLine(text, start))
    return [entries.length > 1 ? [start, skipSpace(text, end), ''] : [start, node.end, empty]];
  const lines: Splice = [lineStart(text, start), text.indexOf('\n', end) + 1 || text.length, ''];
  if (entries.length > 1 || parent.id === tree.root.id) return [lines];
  const afterKey = skipProperties(text, parent.lead, parent.start);
  return [[afterKey, afterKey, ` ${empty}`], lines];
}

export const renaming = (tree: YamlTree, parent: YamlNode, key: YamlNode, name: string): Splice[] => [
  [key.start, key.end, inline(name, tree.isFlow(parent), tree.text[key.start])],
];

/** The comments above an item are its own, but those above the first of an outermost list may be the list's. */
function linesOf(tree: YamlTree, list: YamlNode, index: number, withComments: boolean): [from: number, to: number] {
  const { text } = tree;
  const entries = tree.entries(list);
  const { start, node } = entries[index];
  const below = text.indexOf('\n', entries[index - 1]?.node.end ?? list.lead) + 1;
  return [Math.min(lineStart(text, start), withComments ? below : Infinity), lineEnd(text, node.end)];
}

/** The lines of an item of a dashed list, with its comments and without its indent, and what takes those above it away. */
export function lifted(
  original: string,
  tree: YamlTree,
  list: YamlNode,
  index: number,
  isNested: boolean,
): [string, Splice] {
  const { text } = tree;
  const { start } = tree.entries(list)[index];
  const [from, to] = linesOf(tree, list, index, index > 0 || isNested);
  const indent = new RegExp(`^ {0,${indentAt(text, start).length}}`, 'gm');
  return [original.slice(from, to).replace(indent, ''), [from, lineStart(text, start), '']];
}

/** Puts such lines in the place of an item of a dashed list. */
export function overwriting(tree: YamlTree, list: YamlNode, index: number, lines: string): Splice[] {
  const indent = indentAt(tree.text, tree.entries(list)[index].start);
  return [[...linesOf(tree, list, index, false), lines.replace(/^(?=.)/gm, indent)]];
}

export function swapping(tree: YamlTree, list: YamlNode, index: number, isNested: boolean): Splice[] {
  const { text } = tree;
  const entries = tree.entries(list);
  const [first, second] = [index, index + 1].map((at) => {
    const { start, node } = entries[at];
    if (tree.isFlow(list)) return [start, node.end];
    return linesOf(tree, list, at, index > 0 || isNested);
  });
  return [
    [first[0], first[1], text.slice(second[0], second[1])],
    [second[0], second[1], text.slice(first[0], first[1])],
  ];
}
