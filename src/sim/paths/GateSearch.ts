import FlatQueue from 'flatqueue';
import { DX, DY } from './directions';
import { GateCosts } from './GateCosts';
import type { Gate } from './Sector';
import type { Sectors } from './Sectors';
import { NO_WAY, plainCost, SECTOR, type WalkGrid } from './WalkGrid';

/** Longer than the way across the largest open map. In a maze, the rest is traced when a unit gets there. */
const LONGEST_TRACE = 2000;

/**
 * Long ways, found from gate to gate instead of from cell to cell. What it works out about a sector
 * follows from the grid alone and is not counted as work, so a cold search equals a warm one.
 */
export class GateSearch {
  /** How many gates the last search went through. */
  work = 0;
  private round = 0;
  private readonly open = new FlatQueue<Gate>();
  private readonly gateCosts: GateCosts;

  constructor(
    private readonly grid: WalkGrid,
    private readonly sectors: Sectors,
  ) {
    this.gateCosts = new GateCosts(grid);
  }

  /** Does now what searches would otherwise do as they first cross each sector. */
  prepare(): void {
    this.sectors.refresh();
    for (const sector of this.sectors.all) for (const gate of sector.gates) this.gateCosts.approachTo(gate);
  }

  /** The cells of a way that leaves the first sector, both ends included. The two must be on one island. */
  find(from: number, to: number): number[] {
    const { map } = this.grid;
    const { open } = this;
    const [goalX, goalY] = map.pointOf(to);
    const goalSector = this.sectors.at(to);
    this.round += 2;
    this.work = 0;
    const { round } = this;
    open.clear();

    const enter = (gate: Gate, cost: number, cameFrom: Gate | undefined) => {
      if (gate.round > round || (gate.round === round && cost >= gate.cost)) return;
      gate.round = round;
      gate.cost = cost;
      gate.cameFrom = cameFrom;
      // Leaning 1/8 towards the goal saves most of the search, and straightening wins back what it costs.
      const estimate = plainCost(goalX - gate.x, goalY - gate.y);
      open.push(gate, cost + estimate + (estimate >> 3));
    };
    for (const exit of this.sectors.at(from).gates) {
      const cost = this.costBetween(exit, from);
      if (cost < NO_WAY) enter(exit.twin, cost + exit.crossingCost, undefined);
    }

    let last: Gate | undefined;
    let best = NO_WAY;
    while (open.length > 0 && (open.peekValue() as number) < best) {
      const gate = open.pop() as Gate;
      if (gate.round > round) continue;
      gate.round = round + 1;
      this.work++;
      const total = gate.sector === goalSector ? gate.cost + this.costBetween(gate, to) : NO_WAY;
      if (total < best) {
        last = gate;
        best = total;
      }
      const { costs } = this.gateCosts.approachTo(gate);
      for (const exit of gate.sector.gates)
        if (exit !== gate && costs[exit.index] < NO_WAY)
          enter(exit.twin, gate.cost + costs[exit.index] + exit.crossingCost, gate);
    }
    if (!last) throw new Error('No gate joins two places of one island');
    return this.trace(from, to, last);
  }

  /** Each entry gate's approach leads back from the next gate, so each stretch is followed and then turned round. */
  private trace(from: number, to: number, last: Gate): number[] {
    const entries: Gate[] = [];
    for (let entry: Gate | undefined = last; entry; entry = entry.cameFrom) entries.push(entry);
    const cells = this.follow(entries[entries.length - 1].twin, from);
    for (let i = entries.length - 1; i >= 0 && cells.length < LONGEST_TRACE; i--)
      cells.push(...this.follow(entries[i], i === 0 ? to : entries[i - 1].twin.place).reverse());
    return cells;
  }

  private follow(gate: Gate, from: number): number[] {
    const { map, offsets } = this.grid;
    const { directions } = this.gateCosts.approachTo(gate);
    let index = gate.sector.indexOf(map.xOf(from), map.yOf(from));
    const cells = [from];
    for (let place = from; place !== gate.place; cells.push(place)) {
      const direction = directions[index];
      place += offsets[direction];
      index += DY[direction] * SECTOR + DX[direction];
    }
    return cells;
  }

  private costBetween(gate: Gate, place: number): number {
    const { map } = this.grid;
    return this.gateCosts.approachTo(gate).costs[gate.sector.indexOf(map.xOf(place), map.yOf(place))];
  }
}
