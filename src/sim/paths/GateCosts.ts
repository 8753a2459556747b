import FlatQueue from 'flatqueue';
import { DX, DY, leaving, turn } from './directions';
import type { Approach, Gate, Sector } from './Sector';
import { NO_WAY, SECTOR, type WalkGrid } from './WalkGrid';

const CELLS = SECTOR * SECTOR;
const OFFSETS = Int32Array.from(DX, (dx, direction) => dx + DY[direction] * SECTOR);

/** Works out gates' approaches. A large map has tens of thousands, so a sector's steps are priced once for all of its gates. */
export class GateCosts {
  /** Eight for each cell: what a step that way costs, or 0 if it is barred or leaves the sector. */
  private readonly stepCosts = new Int32Array(8 * CELLS);
  /** The gates of the sector that was priced last. Each survey makes a new list, so stale prices are never used. */
  private pricedFor: readonly Gate[] = [];
  private readonly isFinal = new Uint8Array(CELLS);
  private readonly open = new FlatQueue<number>();
  /** Sectors of plain ground are all alike, so they share their approaches. */
  private readonly plainApproaches = new Map<number, Approach>();

  constructor(
    private readonly grid: WalkGrid,
    /** By the gate's place, for sectors with no building, on which all teams agree. */
    private readonly bareApproaches: Map<number, Approach>,
  ) {}

  approachTo(gate: Gate): Approach {
    if (gate.approach) return gate.approach;
    const { sector, index } = gate;
    const isPlain = this.grid.hindrances[this.grid.sectorAt(sector.x, sector.y)] === 0;
    const key = isPlain ? (index * 32 + sector.width) * 32 + sector.height : gate.place;
    const shared = isPlain ? this.plainApproaches : sector.isBare ? this.bareApproaches : undefined;
    gate.approach = shared?.get(key) ?? this.chart(sector, index);
    shared?.set(key, gate.approach);
    return gate.approach;
  }

  private chart(sector: Sector, start: number): Approach {
    const { stepCosts, isFinal, open } = this;
    if (this.pricedFor !== sector.gates) this.priceSteps(sector);
    const costs = new Int32Array(CELLS).fill(NO_WAY);
    const directions = new Uint8Array(CELLS);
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
