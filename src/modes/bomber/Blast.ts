import { Action, type ActionFields, isPlace, isUpTo, isWhole, type StateOf } from '../../sim/actions/Action';
import type { Design } from '../../sim/design/Design';
import { FLOOR, LAYERS } from '../../sim/map/Layer';
import { beside, WAYS } from '../heroes';
import { type BomberGame, CLEARED } from './progress';
import { GRASS, isSolid, WALL } from './terrain';

export const BLAST_TICKS = 10;

export const isFireproof = (design: Design): boolean => design.can('firepass') || design.can('immortal');

const FIELDS = { place: isPlace, bornAt: isWhole, way: isUpTo(WAYS.length), isTip: isUpTo(1) } satisfies ActionFields;

/** One cell of fire. `way` is the arm that it is on, or 0 in the middle. A wall that it is on stands until it goes out. */
export class Blast extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'blast';
  static readonly fields = FIELDS;

  static spread(game: BomberGame, centre: number, radius: number): void {
    for (const [place, way, isTip] of Blast.cross(game, centre, radius)) Blast.light(game, place, way, isTip);
  }

  /** Each arm stops at a column, and on a wall, a bomb, a bonus or the exit. */
  static *cross(
    game: BomberGame,
    centre: number,
    radius: number,
  ): Generator<[place: number, way: number, isTip: boolean]> {
    const { map } = game;
    yield [centre, 0, false];
    for (const way of WAYS)
      for (
        let place = beside(map, centre, way), left = radius;
        left > 0 && !isSolid(game, place);
        place = beside(map, place, way)
      ) {
        const isStopped =
          map.terrain[place] === WALL ||
          map.occupants[FLOOR][place] !== 0 ||
          map.actionsAt(place).some((action) => !(action instanceof Blast));
        left = isStopped ? 0 : left - 1;
        yield [place, way, left === 0];
      }
  }

  static isAt({ map }: BomberGame, place: number): boolean {
    return map.actionsAt(place).some((action) => action instanceof Blast);
  }

  private static light(game: BomberGame, place: number, way: number, isTip: boolean): void {
    const blast = new Blast({ place, bornAt: game.ticks, way, isTip: Number(isTip) });
    if (game.map.terrain[place] !== WALL) game.actions.announce('blast', { place, reach: 0 });
    game.actions.add(blast);
    blast.burn(game);
  }

  update(game: BomberGame): void {
    const { place, bornAt } = this.state;
    if (game.ticks < bornAt + BLAST_TICKS) return void this.burn(game);
    game.actions.finish(this);
    if (game.map.terrain[place] !== WALL || Blast.isAt(game, place)) return;
    game.map.terrain[place] = GRASS;
    game.state.wallsBroken++;
  }

  private burn(game: BomberGame): void {
    if (game.state.phase === CLEARED) return;
    for (const layer of LAYERS) {
      const unit = game.cell(this.state.place).unitIn(layer);
      if (unit && unit.pendingDamage === 0 && !isFireproof(unit.design)) game.damage.destroy(unit);
    }
  }
}
