import type { Match } from '../../modes/Match';
import type { Module } from '../../sim/design/Module';
import { MS_PER_TICK } from '../../sim/measures';

/** Less than a lobby lets a game overrun by, so that the guest is found first. */
const MOST_OVERRUN_MS = 1000;
/** One long tick may be the machine's doing. */
const LONGEST_COUNTED_MS = 250;
/** Of a tick's budget: designs that take less are not what makes a match too heavy. */
const LEAST_BLAMED_SHARE = 0.1;

/** All that the engine calls on a module in a tick, and what stands in for the result of one that throws. */
const HOOKS = { tick: 0, start: 0, die: 0, stop: 0, abandon: 0, clearGoal: 0, absorb: 0, maxHp: 1 } satisfies Partial<
  Record<keyof Module, number>
>;

function catchFaults(module: Module, blame: (error: Error) => void): void {
  const hooks = module as unknown as Record<string, ((...args: unknown[]) => unknown) | undefined>;
  for (const [name, standIn] of Object.entries(HOOKS)) {
    const hook = hooks[name]?.bind(module);
    if (hook)
      hooks[name] = (...args) => {
        try {
          return hook(...args);
        } catch (error) {
          blame(error as Error);
          return standIn;
        }
      };
  }
}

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
    // The very next command may refit a unit to the design.
    match.game.events.onObeyed(() => this.meterJoined());
  }

  /** Returns false if a module threw, as it would in any copy that ran this tick. */
  tick(run = () => this.match.tick()): boolean {
    const { match, faults } = this;
    const start = this.now();
    this.meterJoined();
    match.game.obeyCommands();
    run();
    this.weigh(this.now() - start);
    if (faults.size === 0) return true;
    for (const [player, reason] of faults) if (!match.game.player(player).out) this.forfeit(player, reason);
    match.game.obeyCommands();
    faults.clear();
    return false;
  }

  /** A joined design's modules belong to this copy of the match alone. */
  private meterJoined(): void {
    const { game, seats } = this.match;
    const { spentMs, faults, now } = this;
    for (; this.metered < game.catalogue.joined.length; this.metered++) {
      const { owner, design } = game.catalogue.joined[this.metered];
      if (seats.get(owner) !== 'remote' && seats.get(owner) !== 'pack') continue;
      const blame = (error: Error) =>
        faults.set(owner, `their design ${design.definition.name} failed: ${error.message}`);
      for (const module of design.running) {
        const tick = module.tick.bind(module);
        module.tick = (unit, game) => {
          const start = now();
          const next = tick(unit, game);
          spentMs.set(owner, (spentMs.get(owner) ?? 0) + now() - start);
          return next;
        };
      }
      for (const module of new Set([...design.modules, ...design.running])) catchFaults(module, blame);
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
