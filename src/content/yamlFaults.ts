import { type Document, isAlias, isCollection, isNode, isPair, isScalar, type Node, type YAMLError } from 'yaml';

const MAX_NESTING = 16;
/** Counted with every alias written out. The largest map comes to about a million. */
const MAX_VALUES = 4_000_000;

export interface Fault {
  readonly offset: number;
  readonly message: string;
}

const TOO_DEEP = `lists and fields nest at most ${MAX_NESTING} deep`;

/** The parser's complaint, or in its place the slip that usually lies behind it. */
export function explainSyntax({ code, message, pos: [offset] }: YAMLError, text: string): Fault {
  const fence = /^```/m.exec(text);
  if (fence)
    return {
      offset: fence.index,
      message: 'this line is Markdown, not YAML; remove it and the one like it at the end',
    };
  const glyph = /^(glyph: +)([^\w\s]{1,2})[ \t]*\r?$/m.exec(text);
  if (glyph && !/^(""|'')$/.test(glyph[2]) && glyph.index <= offset)
    return {
      offset: glyph.index + glyph[1].length,
      message: `YAML gives ${glyph[2]} a meaning of its own; put it in quotes`,
    };
  const block = /^(shape|terrain): +\|[ \t]*\r?\n( +)\S.*\r?\n(?:\2.*\r?\n)*(?!\2) +\S/m.exec(text);
  if (block && block.index <= offset)
    return {
      offset,
      message: `this row starts left of the first row; if that one begins with a space, write "${block[1]}: |2"`,
    };
  const hints: Partial<Record<YAMLError['code'], string>> = {
    TAB_AS_INDENT: 'indent with spaces, not tabs',
    MULTIPLE_DOCS: 'a file holds one unit, module or map; remove this "---"',
    RESOURCE_EXHAUSTION: TOO_DEEP,
    BAD_SCALAR_START: `${message}; put it in quotes`,
    BLOCK_AS_IMPLICIT_KEY:
      'a value has a second ": " in it; put the text in quotes, or line the next field up with this one',
    MULTILINE_IMPLICIT_KEY: 'a field is written "name: value", with a space after the colon',
    MISSING_CHAR: /map values/.test(message)
      ? 'a field is written "name: value", with a space after the colon'
      : message,
  };
  return { offset, message: hints[code] ?? message };
}

/** The first thing that parses but cannot be used: a repeated field, a bad alias, or too much of it all. */
export function structureFault(document: Document): Fault | undefined {
  /** For each anchor, how many values it stands for; 0 while it is still open. */
  const anchors = new Map<string, number>();
  let fault: Fault | undefined;
  const fail = (node: Node, message: string) => {
    fault ??= { offset: node.range?.[0] ?? 0, message };
    return 0;
  };

  const sizeOf = (node: unknown, depth: number): number => {
    if (fault || !isNode(node)) return 0;
    if (isAlias(node)) {
      const size = anchors.get(node.source);
      if (size === undefined)
        return fail(node, `no anchor &${node.source} comes before this; if the * is text, put it in quotes`);
      return size || fail(node, `*${node.source} is used inside what it stands for`);
    }
    if (depth > MAX_NESTING) return fail(node, TOO_DEEP);
    if (node.anchor) anchors.set(node.anchor, 0);
    let size = 1;
    if (isCollection(node)) {
      const keys = new Set<unknown>();
      for (const item of node.items) {
        if (isPair(item) && isNode(item.key)) {
          if (!isScalar(item.key)) return fail(item.key, 'a field name must be plain text');
          if (keys.has(item.key.value))
            return fail(item.key, `the field "${item.key.source}" is given twice; keep one`);
          keys.add(item.key.value);
        }
        size += sizeOf(isPair(item) ? item.value : item, depth + 1);
      }
    }
    if (node.anchor) anchors.set(node.anchor, size);
    return size > MAX_VALUES ? fail(node, `with its aliases written out, this has over ${MAX_VALUES} values`) : size;
  };

  sizeOf(document.contents, 0);
  return fault;
}
