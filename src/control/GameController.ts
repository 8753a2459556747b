import type { Intention, PlaceOrder, Stance, UnitOrder } from '../sim/Command';
import type { GameEvents } from '../sim/GameEvents';
import type { Point } from '../sim/map/Area';

type Units = readonly { readonly id: number }[];

const idsOf = (units: Units) => units.map(({ id }) => id);

/** One player's hands on the match, whether a person's or an AI's: it turns intentions into commands on the bus. */
export class GameController {
  constructor(
    private readonly events: GameEvents,
    public player: number,
  ) {}

  send(intention: Intention): void {
    this.events.send({ ...intention, player: this.player });
  }

  orderTo(type: PlaceOrder, units: Units, at: Point, queue = false): void {
    if (units.length > 0) this.send({ type, units: idsOf(units), at, queue });
  }

  orderAt(type: UnitOrder, units: Units, target: { readonly id: number }, queue = false): void {
    if (units.length > 0) this.send({ type, units: idsOf(units), target: target.id, queue });
  }

  order(type: 'stop' | 'hold' | 'cancel' | 'demolish' | 'unload', units: Units, queue = false): void {
    this.send(
      type === 'hold' || type === 'stop' ? { type, units: idsOf(units), queue } : { type, units: idsOf(units) },
    );
  }

  build(builders: Units, design: string, at: Point): void {
    this.send({ type: 'build', units: idsOf(builders), design, at });
  }

  produce(factories: Units, design: string, type: 'produce' | 'repeat' = 'produce'): void {
    this.send({ type, units: idsOf(factories), design });
  }

  refit(units: Units, design: string): void {
    this.send({ type: 'refit', units: idsOf(units), design });
  }

  press(units: Units, key: string, at: Point): void {
    this.send({ type: 'press', units: idsOf(units), key, at });
  }

  setStance(units: Units, stance: Stance): void {
    this.send({ type: 'stance', units: idsOf(units), stance });
  }

  rally(factories: Units, at: Point): void {
    this.send({ type: 'rally', units: idsOf(factories), at });
  }
}
