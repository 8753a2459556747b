import type { Design } from '../sim/design/Design';
import { Game } from '../sim/Game';
import type { Unit } from '../sim/unit/Unit';

/** A game whose units take up room, but see and do nothing. To learn whether they all fit needs no fog or routes. */
export class Layout extends Game {
  override spawn(design: Design, player: number, place: number): Unit {
    const unit = this.units.create(design, this.player(player));
    this.map.add(unit, place);
    return unit;
  }
}
