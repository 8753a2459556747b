import type { SkirmishOrder } from '../modules/moduleKinds';
import type { Command, Intention, IntentionOf } from '../sim/orders/Command';

type Units = readonly { readonly id: number }[];
type OrderIntention = IntentionOf<SkirmishOrder>;
type FieldsOf<Type> = Omit<Extract<OrderIntention, { type: Type }>, 'type' | 'units'>;

/** Where commands go: a match, its bus, or whatever runs it. */
export interface CommandSink {
  /** For a numbered tick, or else the next. */
  send(command: Command, tick?: number): void;
}

/** One player's hands on the match, whether a person's or an AI's: it turns intentions into commands on the bus. */
export class GameController {
  constructor(
    private readonly sink: CommandSink,
    public player: number,
  ) {}

  send(intention: Intention): void {
    this.sink.send({ ...intention, player: this.player });
  }

  /** With no units, nothing is sent. */
  order<Type extends OrderIntention['type']>(type: Type, units: Units, fields: FieldsOf<Type>): void {
    if (units.length > 0) this.send({ type, units: units.map(({ id }) => id), ...fields });
  }
}
