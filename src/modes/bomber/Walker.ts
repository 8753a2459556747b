import type { Body } from '../../sim/design/Body';
import { FLOOR } from '../../sim/map/Layer';
import { toThousandths, WHOLE } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';
import { beside, EAST, opposite, WAY_X, WAY_Y } from '../heroes';
import { WiredModule } from '../WiredModule';
import { type BomberGame, PLAYING } from './progress';
import { isSolid, WALL } from './terrain';

const HALF = WHOLE / 2;

export const speedField = { type: 'number', minimum: 0.1, maximum: 9, description: 'Cells a second' } as const;

/** Glides along the lanes. It is in the cell that it is nearest to, and turns only in the middle of one. */
export abstract class Walker<
  Figures extends { readonly speed: number } = { speed: number },
> extends WiredModule<Figures> {
  override readonly phase = 'act';
  protected passesWalls = false;
  protected passesBombs = false;
  protected readonly way = this.wiring.state('way');
  /** How far past the middle of its cell it is, along its way. */
  protected readonly offset = this.wiring.state('offset');
  protected readonly isMoving = this.wiring.state('moving');
  private speed = 0;

  override adjust(body: Body): void {
    body.topSpeed = Math.max(body.topSpeed, this.figures.speed);
    body.isMobile = true;
  }

  override link({ body }: { body: Body }): void {
    this.speed = toThousandths(body.topSpeed);
  }

  /** Where it is, in cells, and how it looks there. */
  poseOf(unit: Unit): { x: number; y: number; way: number; isMoving: boolean } {
    const way = unit.get(this.way) || EAST;
    const along = unit.get(this.offset) / WHOLE;
    return {
      x: unit.x + WAY_X[way] * along,
      y: unit.y + WAY_Y[way] * along,
      way,
      isMoving: unit.get(this.isMoving) === 1,
    };
  }

  override tick(unit: Unit, game: BomberGame): void {
    if (game.state.phase !== PLAYING) return;
    let offset = unit.get(this.offset);
    if (offset <= 0 && offset + this.speed > 0) {
      const way = this.choose(unit, game);
      unit.set(this.isMoving, way === 0 ? 0 : 1);
      if (way !== 0) unit.set(this.way, way);
      offset = way === 0 ? 0 : offset + this.speed;
    } else offset += this.speed;
    unit.set(this.offset, offset);
    if (offset <= HALF) return;
    if (this.canGo(unit, game, unit.get(this.way))) {
      unit.set(this.offset, offset - WHOLE);
      game.move(unit, beside(game.map, unit.place, unit.get(this.way)));
    } else this.turnBack(unit, game);
  }

  /** In the middle of a cell: the way to go on, or 0 to stand. */
  protected abstract choose(unit: Unit, game: BomberGame): number;

  protected turnBack(unit: Unit, _game: BomberGame): void {
    unit.set(this.way, opposite(unit.get(this.way)));
    unit.set(this.offset, -Math.min(HALF, unit.get(this.offset)));
  }

  protected canGo(unit: Unit, game: BomberGame, way: number): boolean {
    const { map } = game;
    const next = beside(map, unit.place, way);
    if (way === 0 || isSolid(game, next) || map.occupants[unit.layer][next] !== 0) return false;
    return (this.passesWalls || map.terrain[next] !== WALL) && (this.passesBombs || map.occupants[FLOOR][next] === 0);
  }
}
