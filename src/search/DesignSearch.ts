import { type Bout, marginOf } from '../modes/skirmish/bout';
import type { Catalogue } from '../sim/design/Catalogue';
import type { UnitDefinition } from '../sim/design/definitions';
import type { Mode } from '../sim/Mode';
import type { Drive } from '../sim/map/Terrain';
import { clamp, TICKS_PER_SECOND } from '../sim/measures';
import { Random } from '../sim/Random';
import { lowest } from '../sim/support/lowest';
import { type DesignLimits, DesignSpace, nicheOf } from './DesignSpace';
import { type DesignGenome, describeGenome } from './genome';
import { Mutator } from './Mutator';
import { fightTrial, type Score, scoreOf, type Trial } from './trial';

/** The armies with which a newcomer is first tried, in ore. Later bouts have a duel's. */
const SMALL_BUDGET = 600;
/** Shares of the bouts: for choosing among the best few, and for measuring the winner. */
const FINAL_SHARE = 0.12;
const CONFIRMING_SHARE = 0.08;
const MOST_FINALISTS = 6;
const MOST_CONFIRMING = 10;
/** A draw scores as a clear loss does, or the search would settle for hiding. */
const DRAW = -0.4;
/** Each module and each wire must earn this much, and a circuit twice as much, which keeps idle ones out. */
const PART_PENALTY = 0.006;
/** A newcomer may be this far behind in its first bout, and from then on must be as far ahead. */
const SLACK = 0.1;
const MOST_MUTATIONS = 200;
/** A design with none of these can only draw. */
const WEAPONS = ['attack', 'launch', 'explode', 'emit', 'lay'] as const;

export interface SearchGoal extends DesignLimits {
  readonly foes: readonly UnitDefinition[];
  /** How much each foe counts; by default all alike. */
  readonly weights?: readonly number[];
  /** Tried first, before the stock designs. */
  readonly starts?: readonly DesignGenome[];
  readonly bouts: number;
  readonly seed: number;
  /** How many bouts may be under way at once. The result depends on it, and never on who fights them. */
  readonly width?: number;
}

/** A test is one foe on one ground: open for even numbers, and rough for odd. */
interface Candidate {
  readonly id: number;
  readonly genome: DesignGenome;
  readonly niche: string;
  readonly drive: Drive;
  /** By test: its mean score. Where it has fought no bout, that of the other ground, or else its parent's. */
  scores: number[];
  counts: number[];
}

interface Pending {
  /** A newcomer, or the id of an elite. */
  readonly who: Candidate | number;
  readonly genome: DesignGenome;
  readonly test: number;
  readonly seed: number;
  readonly isSmall: boolean;
}

/** All of a search, as plain data. */
export interface SearchState {
  readonly goal: SearchGoal;
  random: number[];
  stage: 'exploring' | 'choosing' | 'confirming' | 'done';
  isStopped?: boolean;
  fought: number;
  /** How many designs it has tried. */
  tried: number;
  /** The best of each niche, best first. */
  elites: Candidate[];
  readonly queue: Pending[];
  /** By test: who won each bout of the best design since it was chosen. */
  readonly winners: Bout['winner'][][];
}

export const newSearch = (goal: SearchGoal): SearchState => ({
  goal,
  random: Random.seeded(goal.seed).state,
  stage: 'exploring',
  fought: 0,
  tried: 0,
  elites: [],
  queue: [],
  winners: goal.foes.flatMap(() => [[], []]),
});

/**
 * Looks for a design that beats some others, by MAP-Elites with racing. It asks for bouts in a queue and takes
 * their results in that order, so it goes the same way on any number of cores, and can be left after any bout.
 */
export class DesignSearch {
  readonly space: DesignSpace;
  private readonly random: Random;
  private readonly starts: readonly DesignGenome[];
  private readonly tests: readonly number[];

  constructor(
    private readonly catalogue: Catalogue,
    /** It is changed in place. */
    readonly state: SearchState,
  ) {
    const { goal } = state;
    this.space = new DesignSpace(catalogue, goal);
    this.random = Random.restored(state.random);
    const isKnown = ({ modules }: DesignGenome) => modules.every(({ use }) => this.space.module(use));
    const starts = [
      ...(goal.starts ?? []).filter(isKnown),
      ...goal.foes.map((foe) => this.space.genomeOf(foe)),
      ...this.space.stock,
    ];
    this.starts = [...new Map(starts.map((genome) => [describeGenome(genome), genome])).values()];
    this.tests = [...state.winners.keys()];
    this.fillQueue();
  }

  get isDone(): boolean {
    return this.state.stage === 'done';
  }

  /** So far. Undefined if it has found no legal design. */
  get best(): DesignGenome | undefined {
    return this.state.elites[0]?.genome;
  }

  /** From -1 to 1; over 0, the best design has been winning. */
  get bestFitness(): number {
    return this.state.elites.length > 0 ? this.fitnessOf(this.state.elites[0]) : -1;
  }

  /** By foe, the best design's bouts on open and on rough ground. They had no part in choosing it. */
  get scores(): { open: Score; rough: Score }[] {
    const { goal, winners } = this.state;
    return goal.foes.map((_, foe) => ({ open: scoreOf(winners[2 * foe]), rough: scoreOf(winners[2 * foe + 1]) }));
  }

  /** The bout at a place in the queue. */
  trialAt(place: number): Trial {
    const { goal, queue, stage } = this.state;
    const { genome, test, seed, isSmall } = queue[place];
    const designs = [this.space.definitionOf(genome), goal.foes[test >> 1]];
    const budget = isSmall ? SMALL_BUDGET : undefined;
    return { designs, seed, budget, isRough: test % 2 === 1, isBrief: stage !== 'confirming' };
  }

  /** Fights up to so many bouts in this thread, and returns the ticks that they took. */
  advance(bouts: number): number {
    const rules = { mode: this.catalogue.rules as Mode, catalogue: this.catalogue };
    let ticks = 0;
    for (let left = bouts; left > 0 && !this.isDone; left--) {
      const bout = fightTrial(rules, this.trialAt(0));
      ticks += bout.ticks;
      this.record(bout);
    }
    return ticks;
  }

  /** Tries nothing new, and goes on to measure the best so far. */
  stop(): void {
    this.state.isStopped = true;
  }

  /** Takes the result of the first bout in the queue. */
  record(bout: Bout): void {
    const { state } = this;
    const { who, test } = state.queue.shift() as Pending;
    state.fought++;
    const candidate = typeof who === 'number' ? state.elites.find(({ id }) => id === who) : who;
    if (state.stage === 'confirming') state.winners[test].push(bout.winner);
    else if (candidate && !(state.isStopped && state.elites.length > 0)) {
      const { scores, counts } = candidate;
      counts[test]++;
      scores[test] += (scoreOfBout(bout) - scores[test]) / counts[test];
      if (counts[test ^ 1] === 0) scores[test ^ 1] = scores[test];
      if (candidate === who) this.race(candidate);
      state.elites.sort((a, b) => this.fitnessOf(b) - this.fitnessOf(a));
    }
    this.fillQueue();
  }

  /** A newcomer goes on only while it looks better than the elite whose place it would take. */
  private race(newcomer: Candidate): void {
    const { elites } = this.state;
    const rival = this.rivalOf(newcomer);
    const lead = rival ? this.fitnessOf(newcomer) - this.fitnessOf(rival) : 1;
    const fought = newcomer.counts.reduce((sum, count) => sum + count, 0);
    const foes = this.tests.length / 2;
    const hasRun = fought >= Math.max(2, foes);
    if (!hasRun && this.isExploring) {
      if (lead > (fought === 1 ? -SLACK : SLACK) / this.tests.length) this.enqueueNewcomer(newcomer);
    } else if (lead > 0 && (hasRun || elites.length === 0))
      this.state.elites = [...elites.filter((elite) => elite !== rival), newcomer];
  }

  /** The elite of its niche. If there is none and no room, the last of the drive that has the most elites. */
  private rivalOf(newcomer: Candidate): Candidate | undefined {
    const { elites, goal } = this.state;
    const own = elites.find(({ niche }) => niche === newcomer.niche);
    if (own || elites.length < clamp(goal.bouts / this.tests.length / 12, 8, 30)) return own;
    const all = [...elites, newcomer];
    return lowest(elites.toReversed(), ({ drive }) => -all.filter((other) => other.drive === drive).length);
  }

  private fitnessOf({ scores, genome }: Candidate): number {
    const { weights } = this.state.goal;
    let [sum, total] = [0, 0];
    for (const [test, score] of scores.entries()) {
      const weight = weights?.[test >> 1] ?? 1;
      // To turn a loss into a win counts for more than to win by more.
      sum += weight * (0.6 * (score / (0.25 + Math.abs(score))) + (score < 0 ? 0.6 : 0.3) * score);
      total += weight;
    }
    return (
      sum / total - PART_PENALTY * (genome.modules.flatMap(Object.keys).length + this.space.circuitsOf(genome).length)
    );
  }

  /** Bouts for each test: of each finalist, and of the winner. */
  private get plan(): { finalists: number; choosing: number; confirming: number } {
    const each = this.state.goal.bouts / this.tests.length;
    const finalists = Math.min(MOST_FINALISTS, Math.floor(each * FINAL_SHARE));
    const choosing = finalists < 2 || this.state.isStopped ? 0 : Math.floor((each * FINAL_SHARE) / finalists);
    return { finalists, choosing, confirming: clamp(Math.floor(each * CONFIRMING_SHARE), 1, MOST_CONFIRMING) };
  }

  private get isExploring(): boolean {
    const { goal, fought, queue, stage, isStopped } = this.state;
    const { finalists, choosing, confirming } = this.plan;
    const kept = this.tests.length * (finalists * choosing + confirming);
    return stage === 'exploring' && !isStopped && fought + queue.length < Math.max(1, goal.bouts - kept);
  }

  private fillQueue(): void {
    const { state, random } = this;
    while (this.isExploring && state.queue.length < (state.goal.width ?? 24)) {
      // Elites are tried again, so that none keeps its place by luck or by small armies.
      const elite = random.below(8) === 0 && this.pickElite();
      if (elite)
        this.enqueue(elite.id, elite, lowest(this.tests, (test) => elite.counts[test] / 4 + elite.scores[test]) ?? 0);
      else if (!this.breed()) break;
    }
    while (state.queue.length === 0 && !this.isDone) this.nextStage();
    state.random = random.state;
  }

  private nextStage(): void {
    const { state } = this;
    const { finalists, choosing, confirming } = this.plan;
    const enqueueAll = (elites: readonly Candidate[], rounds: number) => {
      for (let round = 0; round < rounds; round++)
        for (const elite of elites) for (const test of this.tests) this.enqueue(elite.id, elite, test);
    };
    if (state.stage === 'exploring') {
      state.stage = 'choosing';
      if (choosing > 0) state.elites = this.withSimpler(state.elites).slice(0, finalists);
      // What they have done so far counts as one bout.
      for (const elite of state.elites) elite.counts.fill(1);
      enqueueAll(state.elites, choosing);
    } else if (state.stage === 'choosing') {
      state.stage = 'confirming';
      enqueueAll(state.elites.slice(0, 1), confirming);
    } else state.stage = 'done';
  }

  /** Circuits are free, so idle ones gather by chance. The best design meets itself with only one, and with none. */
  private withSimpler([best, ...others]: readonly Candidate[]): Candidate[] {
    if (!best) return [];
    const circuits = this.space.circuitsOf(best.genome);
    const simpler = [undefined, ...circuits]
      .map((kept) => best.genome.modules.filter((gene) => gene === kept || !circuits.includes(gene)))
      .map((modules) => ({ ...best.genome, modules }))
      .filter((genome) => genome.modules.length < best.genome.modules.length && this.space.build(genome))
      .map((genome) => ({ ...structuredClone(best), id: this.state.tried++, genome }));
    return [best, ...others.slice(0, 1), ...simpler, ...others.slice(1)];
  }

  /** The better, the likelier. */
  private pickElite(): Candidate | undefined {
    const { elites } = this.state;
    return elites[this.random.below(1 + this.random.below(elites.length))];
  }

  /** False if no legal design comes of many tries. */
  private breed(): boolean {
    const { state, random, space, starts } = this;
    const donors = [...starts, ...state.elites.map(({ genome }) => genome)];
    const mutator = new Mutator(space, random, donors);
    for (let tries = 0; tries < MOST_MUTATIONS && starts.length > 0; tries++) {
      const start = state.fought < state.goal.bouts / 4 ? starts[state.tried] : undefined;
      const parent = start || random.below(8) === 0 ? undefined : this.pickElite();
      const from = parent?.genome ?? (start && tries < 10 ? start : random.pick(starts));
      const genome = start && tries === 0 ? mutator.mended(start) : mutator.varied(from);
      const design = JSON.stringify(genome) === JSON.stringify(parent?.genome) ? undefined : space.build(genome);
      if (!design || !WEAPONS.some((ability) => design.can(ability))) continue;
      const scores = [...((parent ?? state.elites[0])?.scores ?? this.tests.map(() => 0))];
      this.enqueueNewcomer({
        id: state.tried++,
        genome,
        niche: nicheOf(design),
        drive: design.drive,
        scores,
        counts: scores.map(() => 0),
      });
      return true;
    }
    return false;
  }

  /** It meets each foe once, first where there is most to gain, and a lone foe on both grounds. */
  private enqueueNewcomer(newcomer: Candidate): void {
    const { weights } = this.state.goal;
    const { scores, counts } = newcomer;
    const gain = (test: number) => (weights?.[test >> 1] ?? 1) * (1.2 - scores[test]) * this.random.between(2, 4);
    const test = lowest(this.tests, (test) => (counts[test] > 0 ? Infinity : counts[test ^ 1] > 0 ? 1 : -gain(test)));
    this.enqueue(newcomer, newcomer, test ?? 0);
  }

  private enqueue(who: Pending['who'], { genome }: Candidate, test: number): void {
    this.state.queue.push({ who, genome, test, seed: this.random.below(1 << 30), isSmall: typeof who !== 'number' });
  }
}

/** Of two wins without loss, the quicker is the better. */
function scoreOfBout(bout: Bout): number {
  const margin = marginOf(bout);
  if (bout.winner === null) return DRAW * (1 - margin / 2);
  return bout.winner === 0 ? margin * (1 - bout.ticks / (1000 * TICKS_PER_SECOND)) : margin;
}
