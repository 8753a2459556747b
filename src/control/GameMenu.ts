import type { Area } from '../sim/map/Area';
import { memoized } from '../view/memoized';
import type { ObviousOrder, Offer } from '../view/OrderMenu';
import type { SeenUnit } from '../view/SeenUnit';
import { BuildList } from './BuildList';
import type { GameController } from './GameController';
import type { KeyAction } from './keys';
import type { PlayerData } from './PlayerData';
import { beginExpansion } from './placing';
import type { Selector } from './Selector';

/** The keys that the selection's modules offer. What is shown and what works are this one list. */
export class GameMenu {
  private readonly obviousOrderAt = memoized((units: readonly SeenUnit[], cursor: Area, _step: number) =>
    this.data.view.menu.obviousOrder(units, cursor, this.selector.nearCursor()),
  );

  constructor(
    private readonly data: PlayerData,
    private readonly selector: Selector,
    private readonly controller: GameController,
    private readonly refuse: (reason: string | undefined) => void,
  ) {}

  get obviousOrder(): ObviousOrder | undefined {
    const { data } = this;
    return this.obviousOrderAt(data.commanded, data.cursor, data.step);
  }

  giveObviousOrder(queue: boolean): void {
    for (const intention of this.obviousOrder?.intentions(queue) ?? []) this.controller.send(intention);
  }

  offers(): (Pick<Offer, 'key' | 'label'> & { readonly action?: KeyAction; run(): void })[] {
    const { data, obviousOrder } = this;
    const offers = data.view.menu.offers(data.commanded, data.point).map((offer) => ({
      key: offer.key,
      label: offer.label,
      action: offer.action as KeyAction,
      run: () => this.take(offer),
    }));
    return obviousOrder
      ? [{ action: 'order', label: obviousOrder.label, run: () => this.giveObviousOrder(false) }, ...offers]
      : offers;
  }

  private take(offer: Offer): void {
    const { data } = this;
    const { asks, units } = offer;
    if (asks === 'confirmation') data.prompt = { type: 'demolish' };
    else if (asks === 'field') this.refuse(beginExpansion(data, units));
    else if (asks === 'line' || asks === 'area') data.prompt = { type: asks, offer, anchor: data.point };
    else if (asks === 'route') data.prompt = { type: 'route', units, points: [] };
    else if (asks) data.prompt = { type: 'list', list: new BuildList(data.view, asks, units) };
    else this.controller.send(offer.intention);
  }
}
