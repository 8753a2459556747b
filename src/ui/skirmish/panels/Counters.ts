import { canDuel, marginOf } from '../../../modes/skirmish/duel';
import { isWorker } from '../../../modules/roles';
import { BoutPool } from '../../../runner/BoutPool';
import type { MatchRunner } from '../../../runner/MatchRunner';
import { withDesigns } from '../../../runner/withDesigns';
import type { Design } from '../../../sim/design/Design';
import type { PlayerView } from '../../../view/PlayerView';
import type { App } from '../../App';

/** Two bouts from each end of the field. With fewer, luck would make a winner of an equal. */
const SEEDS = [1, 2, 3, 4];
const TERMS = { budget: 1000, isBrief: true };
/** The thread is kept this long for the next question. */
const IDLE_MS = 60_000;

export interface Counter {
  readonly design: Design;
  /** The share of its army that was left, less the enemy's. */
  readonly margin: number;
}

/** By enemy, then by rival. It is 0 for a rival that does not win every bout. */
const margins = new WeakMap<Design, Map<Design, number>>();

function marginsAgainst(enemy: Design): Map<Design, number> {
  if (!margins.has(enemy)) margins.set(enemy, new Map());
  return margins.get(enemy) as Map<Design, number>;
}

/** Which of a player's designs beat another at equal cost. Real bouts decide, in a thread, so no frame waits for them. */
export class Counters {
  private asked: Design | undefined = undefined;
  private work: Promise<void> | undefined = undefined;
  private thread: { pool: BoutPool; designCount: number } | undefined = undefined;
  private idleTimer: NodeJS.Timeout | undefined = undefined;
  private readonly failed = new WeakSet<Design>();

  constructor(
    private readonly view: PlayerView,
    private readonly runner: MatchRunner,
    private readonly app: App,
  ) {}

  /** Those known so far: what can be made now first, units before buildings, and then the best. Asking starts the bouts. */
  against(enemy: Design): { winners: Counter[]; tried: number; all: number; hasFailed: boolean } {
    const rivals = this.rivalsOf(enemy);
    const known = marginsAgainst(enemy);
    const tried = rivals.filter((design) => known.has(design));
    const hasFailed = this.failed.has(enemy);
    this.asked = enemy;
    if (tried.length < rivals.length && !hasFailed && this.app.isShowing) this.fight();
    const rank = ({ design }: Counter) => 2 * Number(design.tier > this.view.economy.tier) + Number(!design.isMobile);
    const winners = tried
      .map((design) => ({ design, margin: known.get(design) ?? 0 }))
      .filter(({ margin }) => margin > 0)
      .sort((a, b) => rank(a) - rank(b) || b.margin - a.margin);
    return { winners, tried: tried.length, all: rivals.length, hasFailed };
  }

  /** Resolves once all is known of the enemy that was asked about last. */
  fight(): Promise<void> {
    this.work ??= this.fightAll().then(() => {
      this.work = undefined;
      this.idleTimer = setTimeout(() => this.closeThread(), IDLE_MS).unref();
    });
    return this.work;
  }

  /** The lower tiers first, since they are wanted soonest. */
  private rivalsOf(enemy: Design): Design[] {
    const canMeet = (design: Design) => design.isMobile || (enemy.isMobile && design.can('attack'));
    return this.view.designs
      .filter((design) => design !== enemy && canDuel(design) && !isWorker(design) && canMeet(design))
      .sort((a, b) => a.tier - b.tier);
  }

  private async fightAll(): Promise<void> {
    clearTimeout(this.idleTimer);
    // The frame that asked goes out first.
    await new Promise(setImmediate);
    for (let enemy = this.asked; enemy && !this.failed.has(enemy); enemy = this.asked) {
      const known = marginsAgainst(enemy);
      const rival = this.rivalsOf(enemy).find((design) => !known.has(design));
      if (!rival) return;
      try {
        known.set(rival, await this.marginBetween(this.pool(), rival, enemy));
      } catch {
        // The match matters more than its card, which says so.
        this.failed.add(enemy);
      }
      // A match that is running draws its own frames.
      if (!this.app.isTicking) this.app.redraw();
    }
  }

  private async marginBetween(pool: BoutPool, rival: Design, enemy: Design): Promise<number> {
    let sum = 0;
    for (const seed of SEEDS) {
      const bout = await pool.fight({ designs: [rival.definition, enemy.definition], seed, ...TERMS });
      if (bout.winner !== 0) return 0;
      sum += marginOf(bout);
    }
    return sum / SEEDS.length;
  }

  private pool(): BoutPool {
    const { view } = this;
    const known = [...view.designs, ...view.ledger.seenDesigns().map(({ design }) => design)];
    const { catalogue } = withDesigns(this.runner.rules, known);
    const designCount = catalogue.designs.length;
    if (this.thread?.designCount !== designCount) this.closeThread();
    this.thread ??= { pool: new BoutPool(catalogue, 1), designCount };
    return this.thread.pool;
  }

  private closeThread(): void {
    this.thread?.pool.close();
    this.thread = undefined;
  }
}
