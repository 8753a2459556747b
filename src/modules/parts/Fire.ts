import { Action, type ActionFields, isAbsentOr, isPlace, isWhole, type StateOf } from '../../sim/actions/Action';
import type { Game } from '../../sim/Game';
import { GROUND } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import type { Unit } from '../../sim/unit/Unit';

const FIELDS = {
  place: isPlace,
  team: isWhole,
  source: isWhole,
  credit: isAbsentOr(isWhole),
  damage: isWhole,
  endsAt: isWhole,
} satisfies ActionFields;

/** A burning cell. It hurts an enemy that steps on to it, and again for each second that it burns under one. */
export class Fire extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'fire';
  static readonly fields = FIELDS;

  update(game: Game): void {
    const { place, endsAt } = this.state;
    if (game.ticks >= endsAt) game.actions.finish(this);
    else if ((endsAt - game.ticks) % TICKS_PER_SECOND === 0) this.burn(game.cell(place).unitIn(GROUND), game);
  }

  override onPassed(unit: Unit, game: Game): void {
    this.burn(unit, game);
  }

  private burn(unit: Unit | undefined, game: Game): void {
    const { team, damage, source, place, credit } = this.state;
    if (unit?.layer === GROUND && unit.team !== team) game.damage.hurt(unit, damage, source, place, credit);
  }
}
