import { NO_WAY } from '../../src/sim/paths/WalkGrid';

/** By place, the least that a walk from `from` costs. It shares no search with the engine, so it can judge it. */
export function walkCosts(grid, from) {
  const costs = new Int32Array(grid.map.size).fill(NO_WAY);
  costs[from] = 0;
  const improved = [from];
  for (const place of improved)
    grid.offsets.forEach((offset, direction) => {
      const cost = costs[place] + grid.stepCost(place, direction);
      if (!grid.canStep(place, direction) || cost >= costs[place + offset]) return;
      costs[place + offset] = cost;
      improved.push(place + offset);
    });
  return costs;
}
