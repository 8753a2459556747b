import { type Area, distanceSquared, gap } from '../map/Area';
import { radiusOf } from '../measures';
import { DX, DY, turn } from './directions';
import { Sector } from './Sector';
import { NO_WAY, SECTOR, type WalkGrid } from './WalkGrid';

/** An island of fewer places than this is too small to be left in. */
export const NOOK = 100;

/**
 * A grid cut into sectors, and its islands: the sets of places that can reach each other.
 * A change surveys only the sectors that it touches, and not before they are needed.
 */
export class Sectors {
  readonly all: Sector[] = [];
  /** By island. */
  private sizes = [0];
  private readonly stale = new Set<Sector>();

  constructor(private readonly grid: WalkGrid) {
    for (let y = 0; y < grid.map.height; y += SECTOR)
      for (let x = 0; x < grid.map.width; x += SECTOR) this.all.push(new Sector(grid, x, y));
    for (const sector of this.all) this.stale.add(sector);
  }

  at(place: number): Sector {
    const { grid } = this;
    return this.all[grid.sectorAt(grid.map.xOf(place), grid.map.yOf(place))];
  }

  /** The margin takes in the footprints that overlap the area, and the gates that face them. */
  invalidate({ x, y, width, height }: Area): void {
    const { map, gait } = this.grid;
    const touched = {
      x: x - gait.width,
      y: y - gait.height,
      width: width + gait.width + 1,
      height: height + gait.height + 1,
    };
    for (const place of map.placesIn(touched)) this.stale.add(this.at(place));
  }

  refresh(): void {
    if (this.stale.size === 0) return;
    const stale = [...this.stale];
    const isPartial = stale.length < this.all.length;
    const before = isPartial ? stale.map(({ links, islands, ground }) => ({ links, islands, ground })) : [];
    this.stale.clear();
    for (const sector of stale) sector.survey();
    for (const sector of stale) this.pairGates(sector);
    // Labelling takes in the whole map, and most buildings neither part nor join anything.
    if (!isPartial || stale.some(({ links }, index) => links !== before[index].links)) {
      this.labelIslands();
      return;
    }
    for (const [index, sector] of stale.entries()) {
      const { islands, ground } = before[index];
      sector.islands = islands;
      for (let region = 1; region < islands.length; region++)
        this.sizes[islands[region]] += sector.ground.sizes[region] - ground.sizes[region];
    }
  }

  /** 0 where the gait cannot stand. */
  islandAt(place: number): number {
    if (this.stale.size > 0) this.refresh();
    const { grid } = this;
    const x = grid.map.xOf(place);
    const y = grid.map.yOf(place);
    return this.all[grid.sectorAt(x, y)].islandAt(x, y);
  }

  /** How many places can be reached from one. */
  roomAt(place: number): number {
    const island = this.islandAt(place);
    return this.sizes[island];
  }

  /** The place that can be reached from `from` and is nearest to `aim`; of equals, the nearest to `from`. */
  nearestReachable(from: number, aim: Area): number {
    const { map } = this.grid;
    const island = this.islandAt(from);
    if (island === 0) return from;
    const [fromX, fromY] = map.pointOf(from);
    let [best, bestDistance, bestWalk] = [from, NO_WAY, NO_WAY];

    const search = (sector: Sector) => {
      if (distanceSquared(sector, aim) > bestDistance || !sector.islands.includes(island)) return;
      for (let y = sector.y; y < sector.y + sector.height; y++) {
        const dy = gap(aim.y, aim.height, y, 1);
        if (dy * dy > bestDistance) continue;
        for (let x = sector.x; x < sector.x + sector.width; x++) {
          const dx = gap(aim.x, aim.width, x, 1);
          const distance = dx * dx + dy * dy;
          const place = map.place(x, y);
          if (distance > bestDistance || sector.islandAt(x, y) !== island) continue;
          const walk = (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY);
          if (distance < bestDistance || walk < bestWalk) [best, bestDistance, bestWalk] = [place, distance, walk];
        }
      }
    };
    search(this.at(map.placeNear(aim.x, aim.y)));
    // What that found bounds the rest.
    const radius = radiusOf(bestDistance) + 1 + Math.max(aim.width, aim.height);
    const [left, top] = map.pointOf(map.placeNear(aim.x - radius, aim.y - radius));
    const [right, bottom] = map.pointOf(map.placeNear(aim.x + radius, aim.y + radius));
    for (let y = top - (top % SECTOR); y <= bottom; y += SECTOR)
      for (let x = left - (left % SECTOR); x <= right; x += SECTOR) search(this.all[this.grid.sectorAt(x, y)]);
    return best;
  }

  private pairGates(sector: Sector): void {
    for (const gate of sector.gates) {
      const [x, y] = [gate.x + DX[gate.outward], gate.y + DY[gate.outward]];
      const facing = turn(gate.outward, 4);
      for (const other of this.all[this.grid.sectorAt(x, y)].gates)
        if (other.x === x && other.y === y && other.outward === facing) [gate.twin, other.twin] = [other, gate];
    }
  }

  private labelIslands(): void {
    for (const sector of this.all) sector.islands.fill(0);
    let island = 0;
    this.sizes = [0];
    for (const first of this.all)
      for (let firstRegion = 1; firstRegion < first.islands.length; firstRegion++) {
        if (first.islands[firstRegion] !== 0) continue;
        first.islands[firstRegion] = ++island;
        this.sizes.push(first.ground.sizes[firstRegion]);
        const open = first.gates.filter((gate) => gate.region === firstRegion);
        for (let gate = open.pop(); gate; gate = open.pop()) {
          const { sector, region } = gate.twin;
          if (sector.islands[region] !== 0) continue;
          sector.islands[region] = island;
          this.sizes[island] += sector.ground.sizes[region];
          for (const next of sector.gates) if (next.region === region) open.push(next);
        }
      }
  }
}
