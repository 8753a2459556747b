import type { WalkGrid } from './WalkGrid';

/**
 * Turns a way of single steps into waypoints, the start left out. Each leg can be steered straight
 * and is no slower than the steps that it replaces.
 */
export function straighten(grid: WalkGrid, cells: readonly number[]): number[] {
  const costs = [0];
  for (let i = 1; i < cells.length; i++)
    costs.push(costs[i - 1] + grid.stepCost(cells[i - 1], grid.offsets.indexOf(cells[i] - cells[i - 1])));

  const last = cells.length - 1;
  const isShortcut = (from: number, to: number) => grid.legCost(cells[from], cells[to]) <= costs[to] - costs[from];
  const waypoints: number[] = [];
  for (let from = 0; from < last; ) {
    // Doubles the leg until it fails, then halves the doubt.
    let good = from + 1;
    let bad = last + 1;
    for (let length = 8; good < last && bad > last; length *= 2) {
      const to = Math.min(last, from + length);
      if (isShortcut(from, to)) good = to;
      else bad = to;
    }
    while (bad - good > 1) {
      const to = (good + bad) >> 1;
      if (isShortcut(from, to)) good = to;
      else bad = to;
    }
    waypoints.push(cells[good]);
    from = good;
  }
  return waypoints;
}
