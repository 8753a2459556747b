import { indented, type SourceLine } from '../../modules/logic/lines';
import type { Colour } from '../terminal/Colour';
import type { Panel } from './Panel';
import { wrap } from './text';
import { GOOD, INFO } from './theme';

type Shown = Pick<SourceLine, 'text' | 'opensBlock'>;

/** Deeper than a block's lines, so that the rest of a long line is not taken for one of them. */
const HANGING = '   ';
const NARROWEST = 8;

export const opensState = ({ text, opensBlock }: Shown): boolean => opensBlock && /^state\s/.test(text);

export const inkOfLine = (line: Shown): Colour => (opensState(line) ? INFO : GOOD);

/** A line of logic at its depth, in as many rows as it needs. */
export function wrapLine(line: SourceLine, width: number): string[] {
  const text = indented({ ...line, depth: 0 })
    .replace(/\s+/g, ' ')
    .trim();
  const indent = '  '.repeat(line.depth);
  const room = Math.max(NARROWEST, width - indent.length);
  const [first = ''] = wrap(text, room);
  const rest = wrap(text.slice(first.length), room - HANGING.length);
  return [indent + first, ...rest.map((row) => indent + HANGING + row)];
}

export function drawLogic(panel: Panel, lines: readonly SourceLine[]): void {
  for (const line of lines.slice(0, Math.max(0, panel.rowsLeft)))
    for (const row of wrapLine(line, panel.box.width)) panel.line(row, inkOfLine(line));
}
