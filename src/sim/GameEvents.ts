import mitt, { type Handler } from 'mitt';
import type { ShotStyle } from './actions/shotStyle';
import type { Killer } from './Damage';
import type { Outcome } from './Mode';
import type { Command } from './orders/Command';
import type { Unit } from './unit/Unit';

/** Events that happen on a cell. The Actions lying there hear of them too. */
export type PlaceEvents = {
  blast: { place: number; reach: number; style?: ShotStyle };
  /** The `killer` may be under the fog. */
  died: { place: number; unit: Unit; killer?: Killer };
};

export type Events = PlaceEvents & {
  /** A command has been given. It may not be carried out for some ticks. */
  sent: { command: Command };
  /** A command as it was carried out: what a recording keeps. */
  command: { tick: number; command: Command };
  refused: { command: Command; reason: string };
  /** A shot that lands at once. */
  shot: { from: number; to: number; style: ShotStyle };
  hit: { unit: Unit; damage: number };
  /** A unit is under fire; repeated no more than once a second. */
  alarm: { unit: Unit };
  repaired: { unit: Unit };
  built: { unit: Unit; by: Unit };
  /** Something that a player should know, such as why an order failed. */
  notice: { player: number; text: string; place: number };
  out: { player: number };
  /** A bot has failed, and surrenders. */
  forfeit: { player: number; reason: string };
  over: Outcome;
};

/** A match's bus: commands in, events out. No rule depends on a listener. */
export class GameEvents {
  private readonly emitter = mitt<Events>();
  private waiting: { tick: number; command: Command }[] = [];

  /** In a network match, commands go to the host, who has them delivered to every peer for the same tick. */
  relay: ((command: Command) => void) | undefined = undefined;

  /** Queues a command for a numbered tick; one that is past means the next. */
  send(command: Command, tick = 0): void {
    this.emit('sent', { command });
    if (this.relay) this.relay(command);
    else this.deliver(command, tick);
  }

  deliver(command: Command, tick = 0): void {
    this.waiting.push({ tick, command });
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  takeDue(tick: number): Command[] {
    const due = this.waiting.filter((entry) => entry.tick <= tick);
    this.waiting = this.waiting.filter((entry) => entry.tick > tick);
    return due.map((entry) => entry.command);
  }

  on<Type extends keyof Events>(type: Type, handler: Handler<Events[Type]>): void {
    this.emitter.on(type, handler);
  }

  /** Hears every command that was obeyed, in order. One can be refused for some units after others have carried it out. */
  onObeyed(handler: (command: Command) => void): void {
    for (const type of ['command', 'refused'] as const) this.on(type, ({ command }) => handler(command));
  }

  /** Lets the busiest rules skip making events that nobody hears. */
  isHeard(type: keyof Events): boolean {
    return this.emitter.all.has(type);
  }

  emit<Type extends keyof Events>(type: Type, event: Events[Type]): void {
    this.emitter.emit(type, event);
  }
}
