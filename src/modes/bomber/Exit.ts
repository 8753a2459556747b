import { Action, type ActionFields, isPlace, type StateOf } from '../../sim/actions/Action';
import type { PlaceEvents } from '../../sim/GameEvents';
import { GROUND } from '../../sim/map/Layer';
import { currentLevel, enterPhase } from './levels';
import { type BomberGame, CLEARED, PLAYING } from './progress';
import { enemiesLeft, Spawner } from './Spawner';
import { WALL } from './terrain';

const FIELDS = { place: isPlace } satisfies ActionFields;

/** The door to the next level, hidden while there is a wall over it. It opens once no enemy is left. */
export class Exit extends Action<StateOf<typeof FIELDS>> {
  static readonly kind = 'exit';
  static readonly fields = FIELDS;

  update(game: BomberGame): void {
    const { place } = this.state;
    const progress = game.state;
    const unit = game.cell(place).unitIn(GROUND);
    const hasArrived = unit?.design.can('hero') && unit.pendingDamage === 0;
    if (!hasArrived || game.map.terrain[place] === WALL || progress.phase !== PLAYING) return;
    progress.exitVisits = 1;
    if (enemiesLeft(game) === 0) enterPhase(game, CLEARED);
  }

  override onEvent(type: keyof PlaceEvents, game: BomberGame): void {
    if (type === 'blast') Spawner.wake(game, this.state.place, currentLevel(game).guards);
  }
}
