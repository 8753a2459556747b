import * as jsYaml from 'js-yaml';
import { MAX_PLACED_UNITS } from '../maps/missionSchema';
import { explainSyntax, YamlFault } from './yamlFaults';

const MAX_NESTING = 16;
const MAX_FIELDS = 1000;
/** A map of the most units, each with an order, has a million. */
const MAX_COLLECTIONS = 1_300_000;
const MAX_ANCHORS = 500_000;
/** On one letter. Composing them takes quadratic time. */
const MAX_ACCENTS = 64;
const TOO_MANY_ACCENTS = new RegExp(`\\p{M}{${MAX_ACCENTS + 1}}`, 'u');
const MAX_LINES = 2_500_000;
/** Counted with every alias written out. The largest map comes to about three million. */
const MAX_VALUES = 4_000_000;
const CHARACTERS_A_VALUE = 16;

export const KINDS = ['empty', 'scalar', 'sequence', 'mapping', 'alias'] as const;

/** A document's value, and where its nodes lie. They are numbered as they end, so each follows its children. */
export interface ParsedYaml {
  readonly value: unknown;
  /** The last is the root. */
  readonly count: number;
  /** For each node: its kind, where the space before it starts, its end, and its first descendant or else itself. */
  readonly table: Int32Array;
  /** By the number of the alias. */
  readonly aliases: ReadonlyMap<number, Anchor>;
}

interface Anchor {
  readonly node: number;
  readonly value: unknown;
  readonly size: number;
}

const { CORE_SCHEMA, Type, types } = jsYaml as typeof jsYaml & { types: { merge: jsYaml.Type } };
/** A tag that YAML does not know is passed over. */
const otherTags = (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('!', { kind, multi: true }));
const schema = CORE_SCHEMA.extend({ implicit: [types.merge], explicit: otherTags });

const SPACE = /[ \t\r\n]*/y;
const NAME = /[&!*][^\s,[\]{}]*/y;

const endOfMatch = (pattern: RegExp, text: string, offset: number): number => {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
};

/** Past white space and comments. */
export function skipSpace(text: string, offset: number): number {
  let at = endOfMatch(SPACE, text, offset);
  while (text[at] === '#') at = endOfMatch(SPACE, text, text.indexOf('\n', at) + 1 || text.length);
  return at;
}

/** Past an anchor, a tag or an alias. */
export const skipName = (text: string, offset: number): number => endOfMatch(NAME, text, offset);

/** Past the anchor and the tag, if any come next. */
export function skipProperties(text: string, offset: number, limit = text.length): number {
  const next = skipSpace(text, offset);
  return next < limit && '&!'.includes(text[next]) ? skipProperties(text, skipName(text, next), limit) : offset;
}

/** Throws a YamlFault at the first slip or passed limit, so time and memory never outgrow the text. */
export function parseYaml(text: string): ParsedYaml {
  for (let line = 0, at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
    if (++line > MAX_LINES) throw new YamlFault(0, `a file has at most ${MAX_LINES} lines`);
  const accents = /[\u0100-\uffff]/.test(text) ? text.search(TOO_MANY_ACCENTS) : -1;
  if (accents >= 0) throw new YamlFault(accents, `a letter has at most ${MAX_ACCENTS} accents`);
  // Room for the densest text. Pages that are never written take no memory.
  const table = new Int32Array(4 * (2 * text.length + 8));
  const anchors = new Map<string, Anchor>();
  const aliases = new Map<number, Anchor>();
  const frames = Array.from({ length: 2 * MAX_NESTING }, () => ({ at: 0, first: 0, total: 0, children: 0, keys: 0 }));
  const isComposed = text === text.normalize();
  let [depth, count, total, collections] = [0, 0, 0, 0];
  let last: unknown;
  const fail = (offset: number, message: string) => {
    throw new YamlFault(Math.min(text.length, skipSpace(text, offset)), message);
  };

  /** After an anchor or a tag the parser tries the value as a key, and then reads it again. */
  const forgetChildren = (frame: (typeof frames)[number]) => {
    [count, total, frame.children] = [frame.first, frame.total, 0];
  };

  const open = ({ position }: jsYaml.State) => {
    if (depth === 0 && count > 0)
      fail(text.lastIndexOf('---', position), 'a file holds one unit, module or map; remove this "---"');
    // The parser opens the innermost value twice, first as a possible key.
    if (depth > MAX_NESTING + 1) fail(position, `lists and fields nest at most ${MAX_NESTING} deep`);
    if (depth > 0 && frames[depth - 1].children === 1 && position < table[4 * count - 2])
      forgetChildren(frames[depth - 1]);
    const frame = frames[depth++];
    frame.at = position;
    frame.first = count;
    frame.total = total;
    frame.children = frame.keys = 0;
  };

  const aliasAt = (at: number, { position, result }: jsYaml.State): boolean => {
    const start = skipSpace(text, at);
    if (text[start] !== '*' || start >= position) return false;
    const name = text.slice(start + 1, skipName(text, start));
    const anchor = anchors.get(name);
    if (!anchor || (typeof result === 'object' && anchor.value !== result))
      return fail(at, `*${name} is used inside what it stands for`);
    aliases.set(count, anchor);
    total += anchor.size - 1;
    return true;
  };

  const close = (state: jsYaml.State & { anchor?: string | null }) => {
    const frame = frames[--depth];
    const { at } = frame;
    const isKey = text[state.position] === ':';
    if (!isComposed && typeof state.result === 'string') state.result = state.result.normalize();
    if (frame.children !== 1 || !Object.is(last, state.result)) {
      const kind = (state.kind ?? (aliasAt(at, state) ? 'alias' : 'empty')) as (typeof KINDS)[number];
      if (kind === 'scalar' || (kind === 'sequence' && state.result.length === 0)) forgetChildren(frame);
      if (kind === 'scalar' && typeof state.result === 'string')
        total += Math.floor(state.result.length / CHARACTERS_A_VALUE);
      if (!isKey) total++;
      if ((kind === 'sequence' || kind === 'mapping') && ++collections > MAX_COLLECTIONS)
        fail(at, `a file has at most ${MAX_COLLECTIONS} lists and sets of fields`);
      table[4 * count] = KINDS.indexOf(kind);
      table[4 * count + 2] = Math.min(state.position, text.length);
      table[4 * count + 3] = frame.first;
      count++;
    }
    table[4 * count - 3] = at;
    last = state.result;
    if (state.anchor) anchors.set(state.anchor, { node: count - 1, value: last, size: total - frame.total || 1 });
    if (anchors.size > MAX_ANCHORS) fail(at, `a file has at most ${MAX_ANCHORS} anchors`);
    if (total > MAX_VALUES) fail(at, `with its aliases written out, the file has over ${MAX_VALUES} values`);
    if (depth === 0) return;
    const parent = frames[depth - 1];
    if (isKey && ++parent.keys > MAX_FIELDS) fail(at, `a set of fields has at most ${MAX_FIELDS}`);
    if (++parent.children > MAX_PLACED_UNITS)
      fail(at, `a list has at most ${MAX_PLACED_UNITS} items, and a map at most that many units`);
  };

  try {
    const listener = (event: jsYaml.EventType, state: jsYaml.State) => (event === 'open' ? open(state) : close(state));
    // The count of values bounds merging too.
    const options = { schema, listener, maxTotalMergeKeys: -1 };
    const value = jsYaml.load(text, options) ?? null;
    return { value, count, table: table.length < 2 ** 22 ? table.slice(0, 4 * count) : table, aliases };
  } catch (error) {
    throw error instanceof jsYaml.YAMLException ? explainSyntax(error, text) : error;
  }
}
