export const MAX_LOGIC_LINES = 256;
/** As deep as a YAML file can hold them. */
export const MAX_BLOCK_DEPTH = 7;

/** A line, or a block: its first line without the colon, with the list that it holds. */
export type LogicItem = string | { readonly [header: string]: readonly LogicItem[] };

export interface SourceLine {
  /** Without the colon of a block's first line. */
  readonly text: string;
  readonly depth: number;
  readonly opensBlock: boolean;
  /** The way to it from the outermost list. That of a block ends with its key. */
  readonly path: readonly (string | number)[];
  /** Why it is neither a line nor a block. */
  readonly fault?: string;
}

const TOO_MANY_LINES = `a block or a circuit has at most ${MAX_LOGIC_LINES} lines`;
export const NO_MODULES_IN_BLOCKS = "a block or a circuit holds only lines; put modules in the unit's own list";

export const indented = ({ text, depth, opensBlock }: SourceLine): string =>
  `${'  '.repeat(depth)}${text}${opensBlock ? ':' : ''}`;

function faultOf(item: unknown): string | undefined {
  if (typeof item === 'string') return undefined;
  if (typeof item !== 'object' || Array.isArray(item) || Object.keys(item ?? {}).length === 0)
    return 'expected a line of logic, or a block such as "while ...:"';
  return Object.hasOwn(item as object, 'use') ? NO_MODULES_IN_BLOCKS : undefined;
}

/** The lines in reading order. The items may come from anyone, so it stops at the limits. */
export function flatten(items: readonly unknown[]): SourceLine[] {
  const lines: SourceLine[] = [];
  const visit = (item: unknown, depth: number, path: SourceLine['path']): void => {
    if (lines.length > MAX_LOGIC_LINES) return;
    const fault = lines.length === MAX_LOGIC_LINES ? TOO_MANY_LINES : faultOf(item);
    if (fault || typeof item === 'string') {
      lines.push({ text: fault ? '' : String(item), depth, opensBlock: false, path, fault });
      return;
    }
    const open = (text: string, why?: string) =>
      lines.push({ text, depth, opensBlock: true, path: [...path, text], fault: why });
    const [[header, body], second] = Object.entries(item as object);
    const isEmpty = body === null || (Array.isArray(body) && body.length === 0);
    if (depth === MAX_BLOCK_DEPTH) open(header, `blocks nest at most ${MAX_BLOCK_DEPTH} deep`);
    else if (isEmpty) open(header, 'this block is empty; indent its lines under it, each after "- "');
    else {
      open(header);
      if (Array.isArray(body))
        for (const [index, line] of body.entries()) visit(line, depth + 1, [...path, header, index]);
      else visit(body, depth + 1, [...path, header]);
    }
    if (second) open(second[0], 'each block is an item of its own; put "- " before this one');
  };
  for (const [index, item] of items.entries()) visit(item, 0, [index]);
  return lines;
}
