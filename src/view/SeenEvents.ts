import type { Game } from '../sim/Game';
import type { Events } from '../sim/GameEvents';
import { grown } from '../sim/map/Area';
import { radiusOf } from '../sim/measures';
import type { Command } from '../sim/orders/Command';
import { Unit } from '../sim/unit/Unit';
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
    this.game.events.on(type, (event) => {
      if (REACHES[type](event, this.view)) handler(this.withoutHiddenKiller(event) as SeenEvent<Type>);
    });
  }

  /** It says only that some command was carried out, which may have changed what is seen. */
  onObeyed(handler: () => void): void {
    this.game.events.onObeyed(() => handler());
  }

  /** One that is dead by now, as a bomb is, is told if its design has been seen. */
  private withoutHiddenKiller<Event extends object>(event: Event): Event {
    const { view } = this;
    const { killer } = event as Partial<Events['died']>;
    if (!killer || view.isOpen(killer.player)) return event;
    const isSeen = killer instanceof Unit && killer.isOnMap ? view.sees(killer) : view.ledger.hasSeen(killer);
    return isSeen ? event : { ...event, killer: undefined };
  }
}
