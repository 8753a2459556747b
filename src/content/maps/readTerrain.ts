import type { Point } from '../../sim/map/Area';
import { MAX_MAP_SIDE } from '../../sim/map/GameMap';
import type { Terrain } from '../../sim/map/Terrain';
import { MAX_PLAYERS } from '../../sim/Player';
import type { Report } from '../checking/checkSchema';
import type { MapDefinition } from './MapDefinition';

/** Blank lines above the rows are passed over, so there is room for more than the rows. */
const MOST_LINES = 4 * MAX_MAP_SIDE;
const RUN_TOGETHER = 'the rows have run together; write "terrain: |" above them';

export function readTerrain(
  text: string,
  table: readonly Terrain[],
  report: Report,
): Pick<MapDefinition, 'rows' | 'starts'> {
  const lines = text.trimEnd().split('\n', MOST_LINES);
  const noTerrain = new RegExp(`[^${table.map(({ symbol }) => symbol.replace(/\W/, '\\$&')).join('')}]`, 'g');
  const legend = `${table.map(({ symbol, name }) => `${symbol} ${name}`).join(', ')}, 1-${MAX_PLAYERS} start`;
  const rows: string[] = [];
  const starts: { player: number; at: Point }[] = [];
  let lineStart = 0;
  for (const line of lines) {
    const row = line.trimEnd();
    const fail = (x: number, message: string) => report(['terrain'], message, { offset: lineStart + x });
    if (lines.length === MOST_LINES || rows.length === MAX_MAP_SIDE || row.length > MAX_MAP_SIDE) {
      fail(0, `a map is at most ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} cells`);
      return { rows, starts };
    }
    for (const { index: x } of row.matchAll(noTerrain)) {
      const player = Number(row[x]);
      if (!(player >= 1 && player <= MAX_PLAYERS)) {
        const isFolded = row[x] === ' ' && lines.length === 1;
        fail(x, isFolded ? RUN_TOGETHER : `unknown terrain "${row[x]}"; use ${legend}`);
        break;
      }
      if (starts.some((start) => start.player === player))
        fail(x, `there are two start positions for player ${player}`);
      else starts.push({ player, at: [x, rows.length] });
    }
    const width = rows[0]?.length ?? row.length;
    if (row.length > 0 && row.length !== width)
      fail(Math.min(row.length, width), `this row has ${row.length} cells, but the first has ${width}`);
    if (row.length > 0) rows.push(row);
    else if (rows.length > 0) fail(0, 'this row is blank; remove it');
    lineStart += line.length + 1;
  }
  if (rows.length === 0) report(['terrain'], 'the terrain has no rows; write "terrain: |" and indent them under it');
  return { rows: withoutStarts(rows, table), starts: starts.sort((a, b) => a.player - b.player) };
}

/** A start position is on high ground if any lies beside it. */
export const withoutStarts = (rows: readonly string[], table: readonly Terrain[]): string[] =>
  rows.map((row, y) => row.replace(/\d/g, (_, x) => highGroundBeside(rows, [x, y], table) ?? table[0].symbol));

export function highGroundBeside(
  rows: readonly string[],
  [x, y]: Point,
  table: readonly Terrain[],
): string | undefined {
  const beside = [rows[y][x - 1], rows[y][x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]];
  return table.find(({ isHigh, symbol }) => isHigh && beside.includes(symbol))?.symbol;
}

/** Where a cell lies in the text of a sound terrain. */
export function offsetOf(text: string, [x, y]: Point): number {
  let offset = text.search(/\S/);
  for (let row = 0; row < y; row++) offset = text.indexOf('\n', offset) + 1;
  return offset + x;
}
