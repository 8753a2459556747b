import { hasLogic, nicheOf } from '../../../src/search/DesignSpace';
import { clamp } from '../../../src/sim/measures';
import { report } from '../report';
import { equilibrium } from './equilibrium';

/** A design is in the mix from this share on. */
const LEAST_SHARE = 0.01;
/** Against the mix, on the scale of -1 to 1: 55% and 40% of the bouts, with a draw as half. */
const GAINS = 0.1;
export const IN_REACH = -0.2;
const ANSWERS = 0.7;
const MOST_FOES = 20;

export const percent = (share) => `${Math.round(100 * share)}%`;
export const asWinRate = (payoff) => percent((1 + payoff) / 2);
export const has = ({ design }, id) => design.definition.parts.some(({ module }) => module.id === id);
const line = ({ design, label }) =>
  `${String(design.cost).padStart(4)} ore, tier ${design.tier}, speed ${(design.speed / 1000).toFixed(1)}  ${label}`;

/** The search for one tier's best mix, and what is asked of that mix. */
export class TierProof {
  /** Each is { entry, share }, the largest first. */
  mix = [];
  private readonly gains = [];

  constructor(league, tier, budget) {
    Object.assign(this, { league, tier, budget, start: league.bouts });
    /** Bouts for each pair, and for each figure that is reported. */
    this.pairBouts = 2 * clamp(Math.round(budget / 25_000), 1, 5);
    this.confirming = budget < 30_000 ? 10 : 20;
  }

  get entries() {
    return this.league.entries.filter(({ design }) => design.tier <= this.tier);
  }

  /** Of its budget, up to a share of the whole. */
  left(share) {
    return Math.round(share * this.budget - (this.league.bouts - this.start));
  }

  valueOf(entry) {
    return this.mix.reduce((sum, other) => sum + other.share * this.league.payoff(entry, other.entry), 0);
  }

  /** A design meets only those of the mix, until it does well enough against them to be tried in it. */
  async settle() {
    const { league, entries, pairBouts } = this;
    const tried = this.mix.length > 0 ? this.mix.map(({ entry }) => entry) : entries.slice(-2);
    for (;;) {
      await league.fill(tried, tried, pairBouts);
      const shares = equilibrium(tried.map((row) => tried.map((column) => league.payoff(row, column))));
      const kept = tried
        .map((entry, index) => ({ entry, share: shares[index] }))
        .filter(({ share }) => share >= LEAST_SHARE);
      const total = kept.reduce((sum, { share }) => sum + share, 0);
      this.mix = kept.map(({ entry, share }) => ({ entry, share: share / total })).sort((a, b) => b.share - a.share);
      await league.fill(
        entries,
        this.mix.map(({ entry }) => entry),
        pairBouts,
      );
      const joining = this.byValue(entries).filter((entry) => !tried.includes(entry) && this.valueOf(entry) > -0.06);
      if (joining.length === 0) return;
      tried.push(...joining.slice(0, 2));
    }
  }

  async withoutLogic(share) {
    const { league, tier, confirming } = this;
    const stock = this.entries.filter(({ isStock }) => isStock);
    const starts = this.entries
      .filter(({ design, isStock }) => !isStock && !hasLogic(design))
      .map(({ genome }) => genome);
    const [genome] = await league.search(stock, { tier, isPlain: true, starts, bouts: this.left(share) });
    const best = league.add(genome);
    const scores = await Promise.all(stock.map((foe) => league.fight(best, foe, confirming)));
    const held = stock.flatMap(({ label }, foe) =>
      scores[foe].wins > confirming / 2 ? [] : `${label} ${percent(scores[foe].wins / confirming)}`,
    );
    report(
      'best with no logic',
      `beats ${stock.length - held.length} of ${stock.length} stock fighters`,
      'not all',
      held.length > 0,
    );
    console.log(`    ${line(best)}\n         its wins against the rest: ${held.join(', ') || 'there are none'}`);
  }

  /** Double oracle: each best answer to the mix joins the pool. When none gains, the next search is longer. */
  async grow(share) {
    let bouts = clamp(Math.round(this.budget / 40), 500, 3000);
    await this.settle();
    while (this.left(share) > 0) {
      const found = (await this.searchAgainstMix({ bouts })).slice(0, 3).map((genome) => this.league.add(genome));
      await this.league.fill(
        found,
        this.mix.map(({ entry }) => entry),
        this.pairBouts,
      );
      this.gains.push(Math.max(...found.map((entry) => this.valueOf(entry))));
      if (this.gains.at(-1) < GAINS) bouts = clamp(this.left(share), bouts, 2 * bouts);
      await this.settle();
    }
  }

  bestWith(id) {
    return this.byValue(this.entries.filter((entry) => has(entry, id)))[0];
  }

  isInReach(id) {
    return this.bestWith(id) !== undefined && this.valueOf(this.bestWith(id)) >= IN_REACH;
  }

  async seek(ids, share) {
    const missing = ids.filter((id) => !this.isInReach(id));
    for (const [index, needs] of missing.entries()) {
      const bouts = clamp(Math.floor(this.left(share) / (missing.length - index)), 120, 4000);
      const starts = this.byValue(this.entries.filter((entry) => has(entry, needs))).slice(0, 2);
      const [genome] = await this.searchAgainstMix({ bouts, needs }, starts);
      if (genome)
        await this.league.fill(
          [this.league.add(genome)],
          this.mix.map(({ entry }) => entry),
          this.pairBouts,
        );
    }
    await this.settle();
  }

  reportMix() {
    const { mix, gains } = this;
    const [{ share: largest }] = mix;
    report(
      'the best mix',
      `${mix.length} designs, the largest ${percent(largest)}`,
      '12 or more, none over 20%',
      mix.length >= 12 && largest <= 0.2,
    );
    const niches = new Map();
    for (const { entry, share } of mix)
      niches.set(nicheOf(entry.design), share + (niches.get(nicheOf(entry.design)) ?? 0));
    report('with like designs as one', `${niches.size}, the largest ${percent(Math.max(...niches.values()))}`);
    const last = gains.slice(-4).map(asWinRate).join(', ');
    report(
      'the last answers to the mix won',
      `${last}, of ${gains.length}`,
      'the last under 55%',
      gains.at(-1) < GAINS,
    );
    for (const { entry, share } of mix) console.log(`    ${percent(share).padStart(4)} ${line(entry)}`);
  }

  /** For each design found: the pool's best answer of its own tier, or if that is not enough, a search's. */
  async answer(found) {
    const rates = [];
    for (const entry of found) {
      const { league, confirming } = this;
      const { tier } = entry.design;
      const peers = this.entries.filter((other) => other !== entry && other.design.tier <= tier);
      let best = { rate: -1 };
      const attempt = async (other) => {
        const rate = (await league.fight(other, entry, confirming)).wins / confirming;
        if (rate > best.rate) best = { rate, other };
      };
      const likely = peers.filter((other) => league.payoff(other, entry) > 0);
      likely.sort((a, b) => league.payoff(b, entry) - league.payoff(a, entry));
      for (const other of likely.slice(0, 3)) if (best.rate < ANSWERS) await attempt(other);
      for (const bouts of [250, 1000, 4000].filter((each) => each <= Math.max(250, this.budget / 15))) {
        if (best.rate >= ANSWERS) break;
        const starts = this.byValue(peers)
          .slice(0, 12)
          .map(({ genome }) => genome);
        const [genome] = await league.search([entry], { tier, starts, bouts });
        await attempt(league.entryOf(genome));
      }
      rates.push({ entry, ...best });
    }
    rates.sort((a, b) => a.rate - b.rate);
    const answered = rates.filter(({ rate }) => rate >= ANSWERS).length;
    report(
      'designs found that have an answer',
      `${answered} of ${rates.length}`,
      'each wins 70%',
      answered === rates.length,
    );
    for (const { entry, other, rate } of process.env.COGFRONT_BENCH_ALL
      ? rates
      : rates.slice(0, Math.max(2, rates.length - answered)))
      console.log(`    ${line(entry)}\n         loses ${percent(rate)} to ${other.label}`);
  }

  private byValue(entries) {
    return entries.toSorted((a, b) => this.valueOf(b) - this.valueOf(a));
  }

  private searchAgainstMix(goal, first = []) {
    const foes = this.mix.slice(0, clamp(Math.floor(goal.bouts / 30), 4, MOST_FOES));
    const starts = [...first, ...this.byValue(this.entries).slice(0, 20)].map(({ genome }) => genome);
    return this.league.search(
      foes.map(({ entry }) => entry),
      { ...goal, tier: this.tier, starts, weights: foes.map(({ share }) => share) },
    );
  }
}
