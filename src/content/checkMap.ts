import type { Design } from '../sim/design/Design';
import type { Point } from '../sim/map/Area';
import { LAYERS } from '../sim/map/Layer';
import { MAX_MAP_SIDE, type MapDefinition, type Placement } from '../sim/map/MapDefinition';
import type { Terrain } from '../sim/map/Terrain';
import { MAX_PLAYERS } from '../sim/Player';
import { suggest } from '../sim/suggest';
import type { Draft, Path } from './Draft';
import type { Library } from './Library';
import { errorsAmong, type Problem } from './Problem';
import type { Checked } from './Shelf';
import { MAX_PLACED_UNITS, mapSchema } from './schemas';
import { printable } from './text';
import { MAX_PROBLEMS_A_FILE, type Report, validate } from './validate';

interface MapFields {
  name?: string;
  description: string;
  terrain: string;
  units: {
    unit: string;
    player: number;
    at: Point | Point[];
    block?: Point;
    order?: { move?: Point; attackMove?: Point };
  }[];
}

export function checkMap(draft: Draft, library: Library): Checked<MapDefinition> {
  const problems: Problem[] = [...draft.problems];
  const report: Report = (path, message, pointer) => {
    if (problems.length < MAX_PROBLEMS_A_FILE) problems.push({ ...draft.locate(path, pointer), message });
  };
  const copy = { ...draft.fields };
  if (problems.length > 0 || !validate(mapSchema, copy, report)) return { problems };
  const fields = copy as unknown as MapFields;
  const { rows, starts } = readTerrain(fields.terrain, library.mode.terrain, report);
  if (problems.length > 0) return { problems };

  const count = fields.units.reduce(
    (sum, { at, block: [across, down] = [1, 1] }) => sum + placesOf(at).length * across * down,
    0,
  );
  if (count > MAX_PLACED_UNITS) {
    report(['units'], `the map places ${count} units, and the limit is ${MAX_PLACED_UNITS}`, 'key');
    return { problems };
  }
  const units = fields.units.map((entry) => readPlacement(entry, library));
  checkPlacements(units, rows, library, report, problems);
  if (problems.length > 0) return { problems };

  const text = { name: printable(fields.name ?? draft.id), description: printable(fields.description).trim() };
  return { value: { id: draft.id, ...text, rows, starts, units }, problems };
}

const placesOf = (at: Point | Point[]) => (Array.isArray(at[0]) ? at : [at]) as Point[];

function readPlacement({ unit, player, at, block, order }: MapFields['units'][number], library: Library): Placement {
  const { width = 1, height = 1 } = library.units.working(unit) ?? {};
  const blockAt = ([x, y]: Point, [across, down]: Point) =>
    Array.from(
      { length: across * down },
      (_, index): Point => [x + (index % across) * width, y + Math.floor(index / across) * height],
    );
  const places = block ? placesOf(at).flatMap((corner) => blockAt(corner, block)) : placesOf(at);
  if (!order) return { unit, player, at: places };
  return {
    unit,
    player,
    at: places,
    order: order.move ? { type: 'move', at: order.move } : { type: 'attackMove', at: order.attackMove as Point },
  };
}

function readTerrain(text: string, table: readonly Terrain[], report: Report): Pick<MapDefinition, 'rows' | 'starts'> {
  const lines = text.trimEnd().split('\n');
  const symbols = table.map(({ symbol }) => symbol).join('');
  const legend = `${table.map(({ symbol, name }) => `${symbol} ${name}`).join(', ')}, 1-${MAX_PLAYERS} start`;
  const rows: string[] = [];
  const starts: { player: number; at: Point }[] = [];
  let lineStart = 0;
  for (const line of lines) {
    const row = line.trimEnd();
    const fail = (x: number, message: string) => report(['terrain'], message, { offset: lineStart + x });
    if (rows.length === MAX_MAP_SIDE || row.length > MAX_MAP_SIDE) {
      fail(0, `a map is at most ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} cells`);
      return { rows, starts };
    }
    for (let x = 0; x < row.length; x++) {
      if (symbols.includes(row[x])) continue;
      const player = Number(row[x]);
      if (!(player >= 1 && player <= MAX_PLAYERS)) {
        const isFolded = row[x] === ' ' && lines.length === 1;
        fail(
          x,
          isFolded
            ? 'the rows have run together; write "terrain: |" above them'
            : `unknown terrain "${row[x]}"; use ${legend}`,
        );
        break;
      }
      if (starts.some((start) => start.player === player))
        fail(x, `there are two start positions for player ${player}`);
      else starts.push({ player, at: [x, rows.length] });
    }
    if (row.length > 0 && rows.length > 0 && row.length !== rows[0].length)
      fail(
        Math.min(row.length, rows[0].length),
        `this row has ${row.length} cells, but the first has ${rows[0].length}`,
      );
    if (row.length > 0) rows.push(row.replace(/\d/g, symbols[0]));
    else if (rows.length > 0) fail(0, 'this row is blank; remove it');
    lineStart += line.length + 1;
  }
  if (rows.length === 0) report(['terrain'], 'the terrain has no rows; write "terrain: |" and indent them under it');
  return { rows, starts: starts.sort((a, b) => a.player - b.player) };
}

function checkPlacements(
  units: readonly Placement[],
  rows: readonly string[],
  library: Library,
  report: Report,
  problems: Problem[],
): void {
  const [width, height] = [rows[0].length, rows.length];
  const offMap = `off the map, whose last cell is [${width - 1}, ${height - 1}]`;
  const terrainOf = new Map(library.mode.terrain.map((terrain) => [terrain.symbol, terrain]));
  const taken = LAYERS.map(() => new Uint8Array(width * height));

  const whyNotAt = (design: Design, [left, top]: Point): string | undefined => {
    if (left + design.width > width || top + design.height > height) return `is ${offMap}`;
    for (let y = top; y < top + design.height; y++)
      for (let x = left; x < left + design.width; x++) {
        const terrain = terrainOf.get(rows[y][x]) as Terrain;
        if (!terrain.going[design.drive]) return `cannot stand on the ${terrain.name} at [${x}, ${y}]`;
        if (taken[design.layer][y * width + x]) return `overlaps another unit at [${x}, ${y}]`;
        taken[design.layer][y * width + x] = 1;
      }
    return undefined;
  };

  units.forEach(({ unit: id, at, order }, index) => {
    if (problems.length >= MAX_PROBLEMS_A_FILE) return;
    const path: Path = ['units', index];
    if (order && (order.at[0] >= width || order.at[1] >= height))
      report([...path, 'order', order.type], `the order leads ${offMap}`);
    const design = library.units.working(id);
    const broken = design ? undefined : library.units.latest(id);
    if (broken) problems.push(...errorsAmong(library.units.check(broken).problems));
    else if (!design) report([...path, 'unit'], `there is no unit "${id}"${suggest(id, library.units.ids)}`);
    else
      at.forEach((point, which) => {
        const reason = whyNotAt(design, point);
        if (reason) report([...path, 'at', which], `"${id}" at [${point.join(', ')}] ${reason}`);
      });
  });
}
