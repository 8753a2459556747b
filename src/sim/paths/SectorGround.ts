import type { Area } from '../map/Area';
import { IMPASSABLE } from '../map/Terrain';
import { SECTOR, type WalkGrid } from './WalkGrid';

export const SECTOR_CELLS = SECTOR * SECTOR;
/** Beyond what the sectors of a few gaits need, so that memory stays flat as buildings come and go. */
const MOST_KEPT = 1000;

/** How to reach one cell from every other of its sector, by `Sector.indexOf`. */
export interface Approach {
  readonly costs: Int32Array;
  readonly directions: Uint8Array;
}

const known = new Map<string, SectorGround>();
const going = Buffer.alloc(SECTOR_CELLS);
/** The cells of the region in hand. */
const met = new Uint8Array(SECTOR_CELLS);

/** All that follows from the going within a sector. Those with the same share it, whatever their team or match. */
export class SectorGround {
  /** By cell, from 1: the sets of cells that join up without leaving the sector. */
  readonly regions = new Uint8Array(SECTOR_CELLS);
  /** By region: how many cells it has. */
  readonly sizes = [0];
  /** By the cell that they lead to. */
  readonly approaches = new Map<number, Approach>();

  static of(grid: WalkGrid, { x, y, width, height }: Area): SectorGround {
    going.fill(IMPASSABLE);
    for (let row = 0; row < height; row++)
      for (let column = 0, first = grid.map.place(x, y + row); column < width; column++)
        going[row * SECTOR + column] = grid.going[first + column];
    const key = going.toString('latin1');
    let ground = known.get(key);
    if (!ground) {
      if (known.size > MOST_KEPT + 4 * grid.hindrances.length) known.clear();
      ground = new SectorGround();
      known.set(key, ground);
    }
    return ground;
  }

  /** Since no step cuts a corner, cells that join up do so by their sides. */
  private constructor() {
    const { regions, sizes } = this;
    let count = 0;
    const meet = (cell: number) => {
      if (regions[cell] !== 0 || going[cell] === IMPASSABLE) return;
      regions[cell] = sizes.length;
      met[count++] = cell;
    };
    for (let first = 0; first < SECTOR_CELLS; first++) {
      count = 0;
      meet(first);
      for (let i = 0; i < count; i++) {
        const cell = met[i];
        if (cell % SECTOR < SECTOR - 1) meet(cell + 1);
        if (cell % SECTOR > 0) meet(cell - 1);
        if (cell < SECTOR_CELLS - SECTOR) meet(cell + SECTOR);
        if (cell >= SECTOR) meet(cell - SECTOR);
      }
      if (count > 0) sizes.push(count);
    }
  }
}
