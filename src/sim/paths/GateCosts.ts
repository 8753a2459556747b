import FlatQueue from 'flatqueue';
import { DX, DY, leaving, turn } from './directions';
import type { Gate, Sector } from './Sector';
import { type Approach, SECTOR_CELLS } from './SectorGround';
import { NO_WAY, SECTOR, type WalkGrid } from './WalkGrid';

const OFFSETS = Int32Array.from(DX, (dx, direction) => dx + DY[direction] * SECTOR);

/** Works out gates' approaches. A large map has tens of thousands, so a sector's steps are priced once for all of its gates. */
export class GateCosts {
  /** Eight for each cell: what a step that way costs, or 0 if it is barred or leaves the sector. */
  private readonly stepCosts = new Int32Array(8 * SECTOR_CELLS);
  /** The gates of the sector that was priced last. Each survey makes a new list, so stale prices are never used. */
  private pricedFor: readonly Gate[] = [];
  private readonly isFinal = new Uint8Array(SECTOR_CELLS);
  private readonly open = new FlatQueue<number>();

  constructor(private readonly grid: WalkGrid) {}

  approachTo(gate: Gate): Approach {
    if (gate.approach) return gate.approach;
    const { sector, index } = gate;
    gate.approach = sector.ground.approaches.get(index) ?? this.chart(sector, index);
    sector.ground.approaches.set(index, gate.approach);
    return gate.approach;
  }

  private chart(sector: Sector, start: number): Approach {
    const { stepCosts, isFinal, open } = this;
    if (this.pricedFor !== sector.gates) this.priceSteps(sector);
    const costs = new Int32Array(SECTOR_CELLS).fill(NO_WAY);
    const directions = new Uint8Array(SECTOR_CELLS);
    isFinal.fill(0);
    costs[start] = 0;
    open.push(start, 0);
    while (open.length > 0) {
      const cell = open.pop() as number;
      if (isFinal[cell]) continue;
      isFinal[cell] = 1;
      const soFar = costs[cell];
      for (let direction = 0; direction < 8; direction++) {
        const step = stepCosts[8 * cell + direction];
        const next = cell + OFFSETS[direction];
        if (step === 0 || soFar + step >= costs[next]) continue;
        costs[next] = soFar + step;
        directions[next] = turn(direction, 4);
        open.push(next, soFar + step);
      }
    }
    return { costs, directions };
  }

  private priceSteps(sector: Sector): void {
    const { grid, stepCosts } = this;
    const { width, height } = sector;
    this.pricedFor = sector.gates;
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const place = grid.map.place(sector.x + x, sector.y + y);
        const open = grid.stepsFrom(place) & ~leaving(width - 1 - x, height - 1 - y, x, y);
        for (let direction = 0; direction < 8; direction++)
          stepCosts[8 * (y * SECTOR + x) + direction] = open & (1 << direction) ? grid.stepCost(place, direction) : 0;
      }
  }
}
