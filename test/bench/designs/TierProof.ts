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
/** Bouts for a pair: at first, for a design that comes near the mix, and within the mix, where luck would buy a share. */
const [FIRST_BOUTS, NEAR_BOUTS, MIX_BOUTS] = [2, 8, 16];
/** A design that does this well against the mix is tried in it. */
const JOINS = -0.06;
/** While answers still gain, it may go on to this many times its budget. */
const OVERRUN = 2.5;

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
    /** Bouts for each figure that is reported. */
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

  /** Has some designs meet the mix, and those that come near it meet it again. */
  async rate(entries) {
    const mix = this.mix.map(({ entry }) => entry);
    await this.league.fill(entries, mix, FIRST_BOUTS);
    const near = entries.filter((entry) => this.valueOf(entry) > IN_REACH - 0.05);
    await this.league.fill(near, mix, NEAR_BOUTS);
  }

  /** A design meets only those of the mix, until it does well enough against them to be tried in it. */
  async settle() {
    const { league, entries } = this;
    const strong = entries.filter(({ design, isStock }) => design.tier === this.tier && !isStock).slice(0, 24);
    const tried = this.mix.length > 0 ? this.mix.map(({ entry }) => entry) : strong;
    for (;;) {
      await league.fill(tried, tried, FIRST_BOUTS);
      for (let before; before !== league.bouts; ) {
        before = league.bouts;
        this.mix = this.bestMixOf(tried);
        const mix = this.mix.map(({ entry }) => entry);
        await league.fill(mix, mix, MIX_BOUTS);
      }
      await this.rate(entries);
      const joining = this.byValue(entries).filter((entry) => !tried.includes(entry) && this.valueOf(entry) > JOINS);
      if (joining.length === 0) return;
      tried.push(...joining.slice(0, 6));
    }
  }

  async withoutLogic(share) {
    const { league, tier, confirming } = this;
    const stock = this.entries.filter(({ isStock }) => isStock);
    const plain = () => this.entries.filter(({ design, isStock }) => !isStock && !hasLogic(design));
    const winsOf = (entry) => stock.reduce((sum, foe) => sum + league.payoff(entry, foe), 0);
    const ranked = async (entries, bouts) => {
      await league.fill(entries, stock, bouts);
      return entries.toSorted((a, b) => winsOf(b) - winsOf(a));
    };
    const starts = (await ranked(plain(), FIRST_BOUTS)).map(({ genome }) => genome);
    const found = await league.search(stock, { tier, isPlain: true, starts, bouts: Math.max(500, this.left(share)) });
    for (const genome of found.slice(0, 3)) league.add(genome);
    const [best] = await ranked((await ranked(plain(), FIRST_BOUTS)).slice(0, 4), NEAR_BOUTS);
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
  async grow(share, isLast = false) {
    let bouts = clamp(Math.round(this.budget / 40), 500, 3000);
    await this.settle();
    const goesOn = () => this.left(share) > 0 || (isLast && !(this.gains.at(-1) < GAINS) && this.left(OVERRUN) > 0);
    while (goesOn()) {
      const found = (await this.searchAgainstMix({ bouts })).slice(0, 3).map((genome) => this.league.add(genome));
      await this.rate(found);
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
      if (genome) await this.rate([this.league.add(genome)]);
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

  private bestMixOf(entries) {
    const shares = equilibrium(entries.map((row) => entries.map((column) => this.league.payoff(row, column))));
    const kept = entries
      .map((entry, index) => ({ entry, share: shares[index] }))
      .filter(({ share }) => share >= LEAST_SHARE);
    const total = kept.reduce((sum, { share }) => sum + share, 0);
    return kept.map(({ entry, share }) => ({ entry, share: share / total })).sort((a, b) => b.share - a.share);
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
