import type { Game } from '../Game';
import { MAX_PLAYERS } from '../Player';
import { ALERTED } from '../unit/cells';
import type { Unit } from '../unit/Unit';

/** Blocks are 8 x 8 cells. */
export const BLOCK_SHIFT = 3;
export const BLOCK = 1 << BLOCK_SHIFT;
/** It watches the blocks one round each, and those two round. */
const RINGS = 2;

/** Which teams have a unit near each block. It wakes a block's units when an enemy comes near, so until then they can sleep. */
export class Proximity {
  private readonly columns: number;
  private readonly rows: number;
  /** By block, ring and team: the blocks within that ring in which the team has a unit. */
  private readonly counts: Uint8Array;
  /** By block and ring: a bit for each team whose count is not 0. */
  private readonly teams: Uint8Array;

  constructor(private readonly game: Game) {
    this.columns = (game.map.width >> BLOCK_SHIFT) + 1;
    this.rows = (game.map.height >> BLOCK_SHIFT) + 1;
    this.teams = new Uint8Array(this.columns * this.rows * RINGS);
    this.counts = new Uint8Array(this.teams.length * MAX_PLAYERS);
  }

  /** True only if no enemy is within reach, and the unit will be woken before one is. */
  isCalm(unit: Unit, reach: number): boolean {
    const { x, y, width, height } = unit;
    const margin = Math.max(width, height) - 1;
    const ring = margin < BLOCK && reach < (BLOCK + 1 - margin) * (BLOCK + 1 - margin) ? 0 : 1;
    if (ring === 1 && reach >= (2 * BLOCK + 1 - margin) * (2 * BLOCK + 1 - margin)) return false;
    if (this.enemiesNear(x, y, unit.team, ring) !== 0) return false;
    // Only its own modules sleep on the answer, and a screen's question must change nothing.
    if (unit.id === this.game.moduleRunner.runningId) unit.set(ALERTED, unit.get(ALERTED) & ~(1 << ring));
    return true;
  }

  /** An enemy has come within a ring round a unit, which is news if it has counted on there being none. */
  alert(unit: Unit, ring: number): void {
    if (unit.get(ALERTED) & (1 << ring)) return;
    unit.set(ALERTED, unit.get(ALERTED) | (1 << ring));
    unit.wake();
  }

  enteredBlock(unit: Unit): void {
    for (let ring = 0; ring < RINGS; ring++)
      if (this.enemiesNear(unit.x, unit.y, unit.team, ring) !== 0) this.alert(unit, ring);
  }

  isNearEnemy({ x, y, team }: Unit): boolean {
    return this.enemiesNear(x, y, team, RINGS - 1) !== 0;
  }

  /** A team has come into a block, or with a `change` of -1, has left it. */
  update(block: number, team: number, change: number): void {
    const { columns, counts, teams } = this;
    const column = block % columns;
    const row = (block - column) / columns;
    for (let y = Math.max(0, row - RINGS); y <= Math.min(this.rows - 1, row + RINGS); y++)
      for (let x = Math.max(0, column - RINGS); x <= Math.min(columns - 1, column + RINGS); x++) {
        const near = y * columns + x;
        for (let ring = Math.max(1, Math.abs(x - column), Math.abs(y - row)) - 1; ring < RINGS; ring++) {
          const at = near * RINGS + ring;
          const count = counts[at * MAX_PLAYERS + team] + change;
          counts[at * MAX_PLAYERS + team] = count;
          if (count === 0) teams[at] &= ~(1 << team);
          else if (count === 1 && change > 0) {
            teams[at] |= 1 << team;
            this.game.spatialIndex.alertEnemiesIn(near, team, ring);
          }
        }
      }
  }

  private enemiesNear(x: number, y: number, team: number, ring: number): number {
    return this.teams[((y >> BLOCK_SHIFT) * this.columns + (x >> BLOCK_SHIFT)) * RINGS + ring] & ~(1 << team);
  }
}
