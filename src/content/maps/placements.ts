import type { Design } from '../../sim/design/Design';
import type { Point } from '../../sim/map/Area';
import { LAYERS } from '../../sim/map/Layer';
import type { Terrain } from '../../sim/map/Terrain';
import { MAX_PROBLEMS_A_FILE, type Report } from '../checking/checkSchema';
import { errorsAmong, type Problem } from '../checking/Problem';
import type { Path } from '../Draft';
import type { Library } from '../Library';
import type { Placement } from './MapDefinition';
import { DIFFICULTIES, type Difficulty, placesOf } from './Mission';

export interface PlacementFields {
  unit: string;
  player: number;
  at: Point | Point[];
  block?: Point;
  order?: { move?: Point; attackMove?: Point };
  difficulty?: Difficulty[];
}

export function readPlacement(
  { unit, player, at, block, order, difficulty }: PlacementFields,
  library: Library,
): Placement {
  const { width = 1, height = 1 } = library.units.working(unit) ?? {};
  const blockAt = ([x, y]: Point, [across, down]: Point) =>
    Array.from(
      { length: across * down },
      (_, index): Point => [x + (index % across) * width, y + Math.floor(index / across) * height],
    );
  const places = block ? placesOf(at).flatMap((corner) => blockAt(corner, block)) : placesOf(at);
  const placement = { unit, player, at: places, ...(difficulty && { difficulty }) };
  if (!order) return placement;
  const type = order.move ? 'move' : 'attackMove';
  return { ...placement, order: { type, at: order[type] as Point } };
}

export function checkPlacements(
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

  const whyNotAt = (design: Design, [left, top]: Point, levels: number): string | undefined => {
    if (left + design.width > width || top + design.height > height) return `is ${offMap}`;
    for (let y = top; y < top + design.height; y++)
      for (let x = left; x < left + design.width; x++) {
        const terrain = terrainOf.get(rows[y][x]) as Terrain;
        if (!terrain.going[design.drive]) return `cannot stand on the ${terrain.name} at [${x}, ${y}]`;
        if (taken[design.layer][y * width + x] & levels) return `overlaps another unit at [${x}, ${y}]`;
        taken[design.layer][y * width + x] |= levels;
      }
    return undefined;
  };

  units.forEach(({ unit: id, at, order, difficulty = DIFFICULTIES }, index) => {
    const levels = difficulty.reduce((bits, level) => bits | (1 << DIFFICULTIES.indexOf(level)), 0);
    if (problems.length >= MAX_PROBLEMS_A_FILE) return;
    const path: Path = ['units', index];
    if (order && (order.at[0] >= width || order.at[1] >= height))
      report([...path, 'order', order.type], `the order leads ${offMap}`);
    const design = library.units.working(id);
    const broken = design ? undefined : library.units.latest(id);
    if (broken) problems.push(...errorsAmong(library.units.check(broken).problems));
    else if (!design) report([...path, 'unit'], `there is no unit "${id}"${library.units.hintFor(id)}`);
    else
      at.forEach((point, which) => {
        const reason = whyNotAt(design, point, levels);
        if (reason) report([...path, 'at', which], `"${id}" at [${point.join(', ')}] ${reason}`);
      });
  });
}
