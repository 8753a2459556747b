import type { Game } from '../Game';
import type { PlaceEvents } from '../GameEvents';
import { LAYERS } from '../map/Layer';
import type { Unit } from '../unit/Unit';
import type { Action } from './Action';
import { HarmInFlight } from './HarmInFlight';

/** A match's Actions, oldest first, and the calls that make them react. */
export class Actions {
  all: Action[] = [];
  readonly harmInFlight = new HarmInFlight();
  private added = 0;
  private hasFinished = false;

  constructor(private readonly game: Game) {}

  add(action: Action): void {
    action.serial = this.added++;
    this.all.push(action);
    this.game.map.addAction(action);
    action.tally?.(this.game, 1);
  }

  finish(action: Action): void {
    if (action.finished) return;
    action.finished = this.hasFinished = true;
    this.game.map.removeAction(action);
    action.tally?.(this.game, -1);
  }

  move(action: Action, place: number): void {
    const { map, units } = this.game;
    map.removeAction(action);
    action.state.place = place;
    map.addAction(action);
    for (const layer of LAYERS) {
      const unit = units.byId(map.occupants[layer][place]);
      if (unit && !action.finished) action.onCollided?.(unit, this.game);
    }
  }

  update(): void {
    const { all, game } = this;
    for (let i = 0; i < all.length; i++) if (all[i].idleUntil <= game.ticks && !all[i].finished) all[i].update(game);
    if (this.hasFinished) this.all = all.filter((action) => !action.finished);
    this.hasFinished = false;
  }

  unitEntered(unit: Unit): void {
    const { map } = this.game;
    for (let row = 0; row < unit.height; row++)
      for (let column = 0; column < unit.width; column++) {
        const place = unit.place + row * map.stride + column;
        if (map.hasActions(place)) this.pass(unit, place);
      }
  }

  /** Tells the Actions on the event's cell, then the listeners. */
  announce<Type extends keyof PlaceEvents>(type: Type, event: PlaceEvents[Type]): void {
    if (this.game.map.hasActions(event.place)) this.visit(event.place, (action) => action.onEvent?.(type, this.game));
    this.game.events.emit<keyof PlaceEvents>(type, event);
  }

  private pass(unit: Unit, place: number): void {
    this.visit(place, (action) => action.onPassed?.(unit, this.game));
  }

  /** In order of age rather than of arrival, which a snapshot does not keep. */
  private visit(place: number, react: (action: Action) => void): void {
    const here = this.game.map.actionsAt(place);
    if (here.length > 1) here.sort((a, b) => a.serial - b.serial);
    for (const action of here) if (!action.finished) react(action);
  }
}
