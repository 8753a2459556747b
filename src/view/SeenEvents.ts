import type { Game } from '../sim/Game';
import type { Events } from '../sim/GameEvents';
import { grown } from '../sim/map/Area';
import { radiusOf } from '../sim/measures';
import type { Command } from '../sim/orders/Command';
import type { Unit } from '../sim/unit/Unit';
import type { PlayerView } from './PlayerView';
import type { SeenUnit } from './SeenUnit';

/** With each unit as it is seen. */
export type SeenEvent<Type extends keyof Events> = {
  readonly [Field in keyof Events[Type]]: Events[Type][Field] extends Unit ? SeenUnit : Events[Type][Field];
};

const isSeen = ({ unit }: { unit: Unit }, view: PlayerView) => view.sees(unit);
const isOfAnAlly = ({ command }: { command: Command }, view: PlayerView) => view.isOpen(command.player);
const isPublic = () => true;

const REACHES: { readonly [Type in keyof Events]: (event: Events[Type], view: PlayerView) => boolean } = {
  sent: isOfAnAlly,
  command: isOfAnAlly,
  refused: isOfAnAlly,
  shot: ({ from, to }, view) => view.isVisible(from) || view.isVisible(to),
  blast: ({ place, reach }, view) =>
    view.isVisible(place) ||
    view.map.placesIn(grown(view.map.areaAt(place), radiusOf(reach))).some((near) => view.isVisible(near)),
  hit: isSeen,
  died: isSeen,
  repaired: isSeen,
  built: ({ unit }, view) => view.isOpen(unit.player),
  alarm: ({ unit }, view) => view.isOpen(unit.player),
  notice: ({ player }, view) => view.isOpen(player),
  out: isPublic,
  forfeit: isPublic,
  over: isPublic,
};

/** The events of a match that reach one player. */
export class SeenEvents {
  constructor(
    private readonly game: Game,
    private readonly view: PlayerView,
  ) {}

  on<Type extends keyof Events>(type: Type, handler: (event: SeenEvent<Type>) => void): void {
    this.game.events.on(type, (event) => REACHES[type](event, this.view) && handler(event as SeenEvent<Type>));
  }
}
