import { type Area, grown } from '../../sim/map/Area';
import type { Random } from '../../sim/Random';

/** A maze's cells are this wide or high, so a run of them is anything from a passage to a hall. */
const BREADTHS = [1, 2, 3, 3, 4, 5, 6, 7];
/** One wall in this many is opened although the maze does not need it, so that there is more than one way round. */
const ONE_IN_LOOPS = 7;
const CELLS_A_PILLAR = 40;

/** Stretches with a wall between each and the next, and at both ends. */
function stretches(length: number, random: Random): { start: number; size: number }[] {
  const found = [];
  for (let start = 1; start < length - 1; ) {
    const left = length - 1 - start;
    const wanted = random.pick(BREADTHS);
    const size = left - wanted < 2 ? left : wanted;
    found.push({ start, size });
    start += size + 1;
  }
  return found;
}

/** A level as rows of # and dots. Sidewinder joins every cell, and a pillar stands only where it can be walked round. */
export function sidewinder(width: number, height: number, random: Random): string[] {
  const grid = Array.from({ length: height }, () => Array<string>(width).fill('#'));
  const fill = (area: Area, symbol: string) => {
    for (const row of grid.slice(area.y, area.y + area.height)) row.fill(symbol, area.x, area.x + area.width);
  };
  const doorIn = ({ start, size }: { start: number; size: number }) => {
    const breadth = random.below(2) === 0 ? size : random.between(1, size);
    return [start + random.below(size - breadth + 1), breadth];
  };
  const columns = stretches(width, random);
  for (const [rowIndex, row] of stretches(height, random).entries()) {
    const openUp = (column: (typeof columns)[number]) => {
      const [x, breadth] = doorIn(column);
      fill({ x, y: row.start - 1, width: breadth, height: 1 }, '.');
    };
    let run: typeof columns = [];
    for (const column of columns) {
      fill({ x: column.start, y: row.start, width: column.size, height: row.size }, '.');
      run.push(column);
      const isLast = column === columns.at(-1);
      const endsRun = rowIndex > 0 && (isLast || random.below(2) === 0);
      if (endsRun) openUp(random.pick(run));
      if (endsRun) run = [];
      if (isLast || (endsRun && random.below(ONE_IN_LOOPS) !== 0)) continue;
      const [y, breadth] = doorIn(row);
      fill({ x: column.start + column.size, y, width: 1, height: breadth }, '.');
    }
  }
  for (let tries = Math.floor((width * height) / CELLS_A_PILLAR); tries > 0; tries--) {
    const pillar = {
      x: random.between(2, width - 3),
      y: random.between(2, height - 3),
      width: random.between(1, 3),
      height: random.between(1, 3),
    };
    const { x, y, width: across, height: down } = grown(pillar, 1);
    if (grid.slice(y, y + down).every((row) => !row.slice(x, x + across).includes('#'))) fill(pillar, '#');
  }
  return grid.map((row) => row.join(''));
}
