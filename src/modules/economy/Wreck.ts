import { Action, type ActionFields, isPlace, isWhole, type StateOf } from '../../sim/actions/Action';
import type { Game } from '../../sim/Game';
import type { PlaceEvents } from '../../sim/GameEvents';
import { AIR } from '../../sim/map/Layer';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { IS } from '../../sim/unit/Conditions';
import type { Unit } from '../../sim/unit/Unit';
import { accountOf, earn } from './Account';

const LIFETIME = 45 * TICKS_PER_SECOND;
const SHARE_SALVAGED = 1 / 10;

const FIELDS = { place: isPlace, ore: isWhole, rustsAt: isWhole } satisfies ActionFields;

/** What is left of a unit. Whoever drives over it first salvages some ore; a blast scatters it. */
export class Wreck extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'wreck';
  static readonly fields = FIELDS;

  static leave(game: Game, unit: Unit): void {
    const { design, place } = unit;
    const ore = Math.floor(design.cost * SHARE_SALVAGED);
    if (ore > 0 && !unit.is(IS.tethered) && game.map.terrainAt(place).going.ground)
      game.actions.add(new Wreck({ place, ore, rustsAt: game.ticks + LIFETIME }));
  }

  update(game: Game): void {
    this.idleUntil = this.state.rustsAt;
    if (game.ticks >= this.state.rustsAt) game.actions.finish(this);
  }

  override onPassed(unit: Unit, game: Game): void {
    if (unit.layer !== AIR) this.salvage(unit, game, SHARE_SALVAGED);
  }

  /** For a `share` of what the unit cost. */
  salvage(unit: Unit, game: Game, share: number): void {
    earn(accountOf(game, unit.player), Math.round((this.state.ore * share) / SHARE_SALVAGED));
    game.actions.finish(this);
  }

  override onEvent(type: keyof PlaceEvents, game: Game): void {
    if (type === 'blast') game.actions.finish(this);
  }
}
