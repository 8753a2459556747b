import { assemble } from '../../sim/design/assemble';
import type { UnitDefinition } from '../../sim/design/definitions';
import type { Game } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import type { Command } from '../../sim/orders/Command';
import { LIMITS } from '../limits';

const { designBytes, designBytesInAll, designRate } = LIMITS;

/**
 * Lets one guest's designs into a match. Every peer must receive and assemble each of them, at a cost that goes with
 * its size, so they are limited and spaced out by size.
 */
export class DesignQueue {
  private readonly waiting: { definition: UnitDefinition; bytes: number }[] = [];
  private bytesInAll = 0;
  /** Bytes let in ahead of the rate. */
  private owed = 0;

  constructor(
    private readonly game: Game,
    private readonly player: number,
    private readonly listener: { admit(command: Command): void; refuse(reason: string): void },
  ) {}

  add(definition: UnitDefinition): void {
    const bytes = Buffer.byteLength(JSON.stringify(definition));
    if (bytes > designBytes)
      this.refuse(definition, `a design in a network match takes at most ${designBytes >> 10} kB`);
    else if (this.bytesInAll + bytes > designBytesInAll)
      this.refuse(definition, `a player can add at most ${designBytesInAll >> 10} kB of designs to a network match`);
    else {
      this.bytesInAll += bytes;
      this.waiting.push({ definition, bytes });
      this.admitDue();
    }
  }

  afterTick(): void {
    this.owed = Math.max(0, this.owed - designRate.perSecond / TICKS_PER_SECOND);
    this.admitDue();
  }

  private admitDue(): void {
    const { game, player, waiting } = this;
    while (waiting.length > 0 && this.owed < designRate.burst) {
      const [{ definition, bytes }] = waiting.splice(0, 1);
      this.owed += bytes;
      try {
        // The match itself refuses a design that is merely wrong, but a throw there would stop it for everyone.
        assemble(definition, game.catalogue.contextFor(player, definition.id));
      } catch (error) {
        this.refuse(definition, (error as Error).message);
        continue;
      }
      this.listener.admit({ type: 'define', definition, player });
    }
  }

  private refuse({ name }: UnitDefinition, reason: string): void {
    this.listener.refuse(`${name} is left out: ${reason}`);
  }
}
