import { type CommandSink, GameController } from '../control/GameController';
import { TICKS_PER_SECOND } from '../sim/measures';
import type { Intention } from '../sim/orders/Command';
import type { AiProfile } from './AiProfile';
import type { Plans } from './Plans';

/** How many commands can be saved up for a busy moment. */
const BURST = 12;
/** A thought needs this many in hand, so that it is seldom cut off half way. */
const ENOUGH = 6;

/** Keeps an AI to its commands a minute, in every minute: it earns them steadily, and one that it has not earned is dropped. */
export class PacedController extends GameController {
  constructor(
    match: CommandSink,
    player: number,
    private readonly plans: Plans,
    private readonly profile: AiProfile,
  ) {
    super(match, player);
  }

  /** Called once for each thought. Returns whether there are enough commands for one. */
  earn(): boolean {
    const { commandsAMinute, ticksBetweenThoughts } = this.profile;
    const earned = ((commandsAMinute - BURST) * ticksBetweenThoughts) / (60 * TICKS_PER_SECOND);
    this.plans.commandsOwed = Math.max(0, this.plans.commandsOwed - earned);
    return this.plans.commandsOwed <= BURST - ENOUGH;
  }

  get hasCommands(): boolean {
    return this.plans.commandsOwed <= BURST - 1;
  }

  override send(intention: Intention): void {
    if (!this.hasCommands) return;
    if (this.profile.commandsAMinute < Infinity) this.plans.commandsOwed++;
    super.send(intention);
  }
}
