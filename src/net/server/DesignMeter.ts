import type { Match } from '../../modes/Match';
import type { Design } from '../../sim/design/Design';
import { MS_PER_TICK } from '../../sim/measures';

/** Less than a lobby lets a game overrun by, so that the guest is found first. */
const MOST_OVERRUN_MS = 1000;
/** One long tick may be the machine's doing. */
const LONGEST_COUNTED_MS = 250;
/** Of a tick's budget: designs that take less are not what makes a match too heavy. */
const LEAST_BLAMED_SHARE = 0.1;

/**
 * Runs the host's ticks, and times the modules of the designs that guests have added. If those make the match too heavy,
 * or throw, their owner forfeits, as a bot that fails does, and the match goes on for the others.
 */
export class DesignMeter {
  /** By player, since the match was last within its budget. */
  private readonly spentMs = new Map<number, number>();
  private readonly faults = new Map<number, string>();
  private readonly budgetMs: number;
  private metered = 0;
  private overrunMs = 0;
  private overrunTicks = 0;

  /** `share` is how much of the thread the match may take. */
  constructor(
    private readonly match: Match,
    share: number,
    private readonly now = () => performance.now(),
  ) {
    this.budgetMs = share * MS_PER_TICK;
  }

  /** Returns false if a module threw, as it would in any copy that ran this tick. */
  tick(run = () => this.match.tick()): boolean {
    const { match, faults } = this;
    const start = this.now();
    match.game.obeyCommands();
    for (const { owner, design } of match.game.catalogue.joined.slice(this.metered)) this.meter(owner, design);
    this.metered = match.game.catalogue.joined.length;
    run();
    this.weigh(this.now() - start);
    if (faults.size === 0) return true;
    for (const [player, reason] of faults) this.forfeit(player, reason);
    faults.clear();
    match.game.obeyCommands();
    return false;
  }

  /** A joined design's modules belong to this copy of the match alone. */
  private meter(owner: number, { name, running }: Design): void {
    const { spentMs, faults, now } = this;
    if (this.match.seats.get(owner) !== 'remote') return;
    for (const module of running) {
      const tick = module.tick.bind(module);
      module.tick = (unit, game) => {
        const start = now();
        try {
          tick(unit, game);
        } catch (error) {
          faults.set(owner, `their design ${name} failed: ${(error as Error).message}`);
        }
        spentMs.set(owner, (spentMs.get(owner) ?? 0) + now() - start);
      };
    }
  }

  private weigh(ms: number): void {
    const { spentMs, budgetMs } = this;
    this.overrunMs += Math.min(ms, LONGEST_COUNTED_MS) - budgetMs;
    this.overrunTicks++;
    if (this.overrunMs > MOST_OVERRUN_MS) {
      const spent = [...spentMs].sort(([, a], [, b]) => b - a);
      const wouldFitWithout = spent.reduce((sum, [, own]) => sum + own, 0) >= this.overrunMs;
      if (wouldFitWithout && spent[0][1] >= LEAST_BLAMED_SHARE * budgetMs * this.overrunTicks)
        this.forfeit(spent[0][0], 'units of their own designs took more time than the host has');
    } else if (this.overrunMs > 0) return;
    [this.overrunMs, this.overrunTicks] = [0, 0];
    spentMs.clear();
  }

  private forfeit(player: number, reason: string): void {
    const { events } = this.match.game;
    events.deliver({ type: 'surrender', player });
    events.emit('forfeit', { player, reason });
  }
}
