import { boutSteps, canDuel, marginOf } from '../../modes/skirmish/duel';
import { isWorker } from '../../modules/roles';
import type { MatchRunner } from '../../runner/MatchRunner';
import { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { PlayerView } from '../../view/PlayerView';

/** One bout from each end of the field. */
const SEEDS = [1, 2];
const TERMS = { budget: 1000, isBrief: true };
/** Bouts run for this long at a time, and then rest, so that no key or frame waits for them. */
const SLICE_MS = 1;
const REST_MS = 3;

export interface Counter {
  readonly design: Design;
  /** The share of its army that was left, less the enemy's. */
  readonly margin: number;
}

/** Which of a player's designs beat another at equal cost, found by real bouts that are fought between frames. */
export class Counters {
  /** By enemy, then by rival. A rival that does not win every bout has none. */
  private static readonly margins = new WeakMap<Design, Map<Design, number | undefined>>();
  private asked: Design | undefined = undefined;
  private work: Generator<void, void> | undefined = undefined;

  constructor(
    private readonly view: PlayerView,
    private readonly runner: MatchRunner,
    private readonly onResult: () => void,
  ) {}

  /** Those known so far: those that can be made now first, units before buildings, and then the best. Asking starts the bouts. */
  against(enemy: Design): { winners: Counter[]; tried: number; all: number } {
    const rivals = this.rivalsOf(enemy);
    const margins = Counters.marginsOf(enemy);
    const tried = rivals.filter((design) => margins.has(design));
    this.asked = enemy;
    if (tried.length < rivals.length && !this.work) {
      this.work = this.fightAll();
      this.schedule();
    }
    const rank = ({ design }: Counter) => 2 * Number(design.tier > this.view.economy.tier) + Number(!design.isMobile);
    const winners = tried
      .map((design) => ({ design, margin: margins.get(design) ?? 0 }))
      .filter(({ margin }) => margin > 0)
      .sort((a, b) => rank(a) - rank(b) || b.margin - a.margin);
    return { winners, tried: tried.length, all: rivals.length };
  }

  /** Works until `isTimeUp`. Returns whether there is more to do. */
  workUntil(isTimeUp: () => boolean): boolean {
    while (this.work && !isTimeUp()) if (this.work.next().done) this.work = undefined;
    return this.work !== undefined;
  }

  private static marginsOf(enemy: Design): Map<Design, number | undefined> {
    if (!Counters.margins.has(enemy)) Counters.margins.set(enemy, new Map());
    return Counters.margins.get(enemy) as Map<Design, number | undefined>;
  }

  /** The lower tiers first, since they are wanted soonest. */
  private rivalsOf(enemy: Design): Design[] {
    return this.view.designs
      .filter(
        (design) =>
          canDuel(design) && !isWorker(design) && (design.isMobile || (enemy.isMobile && design.can('attack'))),
      )
      .sort((a, b) => a.tier - b.tier);
  }

  private schedule(): void {
    setTimeout(() => {
      const end = performance.now() + SLICE_MS;
      if (this.workUntil(() => performance.now() > end)) this.schedule();
    }, REST_MS).unref();
  }

  /** After each pair it turns to whichever enemy was asked about last. */
  private *fightAll(): Generator<void, void> {
    for (;;) {
      const enemy = this.asked as Design;
      const margins = Counters.marginsOf(enemy);
      const rival = this.rivalsOf(enemy).find((design) => !margins.has(design));
      if (!rival) return;
      margins.set(rival, yield* this.marginBetween(rival, enemy));
      this.onResult();
    }
  }

  private *marginBetween(rival: Design, enemy: Design): Generator<void, number | undefined> {
    // A design that joined the match may launch, lay or make another that did.
    const { mode, catalogue } = this.runner.rules;
    const known = [...this.view.designs, ...this.view.ledger.seenDesigns().map(({ design }) => design)];
    const joined = known.filter(({ id }) => !catalogue.find(id));
    const rules = { mode, catalogue: new Catalogue(mode, catalogue.modules, [...catalogue.designs, ...joined]) };
    let sum = 0;
    for (const seed of SEEDS) {
      const bout = yield* boutSteps(rules, [rival, enemy], seed, TERMS);
      if (bout.winner !== 0) return undefined;
      sum += marginOf(bout);
    }
    return sum / SEEDS.length;
  }
}
