import { accountOf } from '../../modules/economy/Account';
import { assemble } from '../../sim/design/assemble';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { UnitDefinition } from '../../sim/design/definitions';
import { Game, type Rules } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { middleOf, nearestTo } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { IDLE } from '../../sim/orders/Order';
import { lowest } from '../../sim/support/lowest';
import { ORDER } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { boutMap } from './boutMap';
import { isInPlay } from './victory';

const USUAL_BUDGET = 1500;
const LARGEST_ARMY = 200;
const MOST_KEPT = 500;
const LONGEST_TICKS = 300 * TICKS_PER_SECOND;
/** The bout has stalled when, for this long, neither side has fallen to a new low by `PROGRESS` of its army. */
const STALEMATE_TICKS = 40 * TICKS_PER_SECOND;
const PROGRESS = 0.02;
/** A side is routed when it has under this share of its army left, and the other has `ROUT_LEAD` times as much. */
const ROUT = 0.25;
const ROUT_LEAD = 2.5;
/** What a side may spend on mines and the like, as a share of its army's price. */
const PURSE = 0.5;

export interface Bout {
  readonly seed: number;
  /** 0 or 1, or null for a draw. */
  readonly winner: number | null;
  readonly ticks: number;
  /** For each side: the units left, and what they are worth as they stand, in ore, less what it has spent and lost. */
  readonly survivors: readonly number[];
  readonly oreLeft: readonly number[];
  readonly oreAtStart: readonly number[];
}

export interface BoutTerms {
  readonly isRough?: boolean;
  /** About what each army costs. */
  readonly budget?: number;
  /** It stops as soon as a side is routed. */
  readonly isBrief?: boolean;
}

export const boutBetween = (rules: Rules, designs: readonly Design[], seed: number, terms: BoutTerms = {}): Bout =>
  fight(entered(rules, designs), armySizes(designs, terms.budget), seed, terms);

/** The first side's share of its army left, less the second's: from -1 to 1. */
export const marginOf = ({ oreLeft, oreAtStart }: Bout): number =>
  clamp(oreLeft[0] / oreAtStart[0] - oreLeft[1] / oreAtStart[1], -1, 1);

/** How many of each make armies of as nearly one price as can be, about `budget` each. */
export function armySizes(designs: readonly Design[], budget = USUAL_BUDGET): number[] {
  const [first, second] = designs.map(({ cost }) => Math.max(1, cost));
  const usual = Math.max(1, Math.round(Math.min(budget, LARGEST_ARMY * Math.min(first, second) * 0.7) / first));
  const choices = Array.from({ length: usual + Math.ceil(second / first) }, (_, extra) => {
    const count = Math.min(LARGEST_ARMY, Math.ceil(usual * 0.75) + extra);
    return [count, clamp(Math.round((count * first) / second), 1, LARGEST_ARMY)];
  });
  return lowest(
    choices,
    ([a, b]) => Math.abs((a * first) / (b * second) - 1) + Math.abs(a - usual) / (50 * usual),
  ) as number[];
}

const entrantsKept = new WeakMap<Catalogue, Map<string, Design>>();

/** A search fights the same designs again and again, and to assemble them is a tenth of a bout. */
function entrantOf(catalogue: Catalogue, definition: UnitDefinition): Design {
  const kept = entrantsKept.get(catalogue) ?? new Map<string, Design>();
  const key = JSON.stringify(definition);
  const design = kept.get(key) ?? assemble(definition, catalogue.contextFor(0, '')).design;
  if (kept.size >= MOST_KEPT) kept.clear();
  entrantsKept.set(catalogue, kept.set(key, design));
  return design;
}

/** Rules with two more designs, which are copies under ids of their own, since they may be versions of one file. */
export function entered({ mode, catalogue }: Rules, designs: readonly Pick<Design, 'definition'>[]): Rules {
  const entrants = designs.map(({ definition }, side) => entrantOf(catalogue, { ...definition, id: `/${side}` }));
  return { mode, catalogue: catalogue.with(entrants) };
}

export const entrantsOf = ({ catalogue }: Rules): Design[] => catalogue.designs.slice(-2);

export function startBout(rules: Rules, sizes: readonly number[], seed: number, terms: BoutTerms): Referee {
  const map = boutMap(rules.mode.terrain, entrantsOf(rules), sizes, seed, terms.isRough);
  const { catalogue } = rules;
  const mode = entrantsOf(rules).every((design) => isInPlay({ design })) ? rules.mode : toTheLastUnit(rules.mode);
  return new Referee(
    Game.start({ mode, catalogue }, { map, players: [{ number: 1 }, { number: 2 }], seed }),
    sizes,
    terms.isBrief,
  );
}

/** In a match, a side that has only mines is out at once. */
const toTheLastUnit = (mode: Mode): Mode => ({
  ...mode,
  tick: undefined,
  outcomeOf: ({ players, units }) =>
    players.some(({ number }) => units.countOf(number) === 0) ? { winner: null } : undefined,
});

export function fight(rules: Rules, sizes: readonly number[], seed: number, terms: BoutTerms = {}): Bout {
  const referee = startBout(rules, sizes, seed, terms);
  while (referee.goesOn()) referee.game.tick();
  return referee.verdict(seed);
}

const worthOf = (units: readonly Unit[]) =>
  units.reduce((sum, { hp, design }) => sum + (Math.max(1, design.cost) * hp) / design.hp, 0);

/** Sends each army at the other whenever it stands idle, and says when the bout is over and who won. */
export class Referee {
  private readonly entrants: readonly Design[];
  private readonly oreAtStart: readonly number[];
  private readonly lows = [1, 1];
  private lastProgress = 0;

  constructor(
    readonly game: Game,
    sizes: readonly number[],
    private readonly isBrief = false,
  ) {
    this.entrants = entrantsOf(game);
    this.oreAtStart = sizes.map((size, side) => size * Math.max(1, this.entrants[side].cost));
    for (const [side, { tier }] of this.entrants.entries())
      Object.assign(accountOf(game, side + 1), { ore: this.purseOf(side), tier });
  }

  /** To be asked before each tick. */
  goesOn(): boolean {
    const { outcome, ticks } = this.game;
    if (outcome || ticks % TICKS_PER_SECOND !== 0) return !outcome;
    const armies = this.armies();
    const shares = armies.map((army, side) => worthOf(army) / this.oreAtStart[side]);
    for (const [side, share] of shares.entries())
      if (share <= this.lows[side] - PROGRESS) [this.lows[side], this.lastProgress] = [share, ticks];
    if (ticks >= LONGEST_TICKS || ticks - this.lastProgress >= STALEMATE_TICKS) return false;
    if (this.isBrief && isRout(shares)) return false;
    for (const [side, army] of armies.entries()) this.send(side + 1, army, armies[1 - side]);
    return true;
  }

  /** Unless a side is routed, it is a draw: to scratch the enemy and then hide wins nothing. Nor does a rout that cost more than it took. */
  verdict(seed: number): Bout {
    const { game, oreAtStart } = this;
    const armies = this.armies();
    const left = armies.map((army, side) => {
      const spent = this.purseOf(side) - accountOf(game, side + 1).ore;
      const laid = worthOf(game.units.ownedBy(side + 1)) - worthOf(army);
      return worthOf(army) - Math.max(0, spent - laid);
    });
    const lead = left[0] / oreAtStart[0] - left[1] / oreAtStart[1];
    const shares = armies.map((army, side) => worthOf(army) / oreAtStart[side]);
    const isDecided = isRout(shares) && lead * (shares[0] - shares[1]) > 0;
    return {
      seed,
      winner: isDecided ? Number(lead < 0) : null,
      ticks: game.ticks,
      survivors: armies.map(({ length }) => length),
      oreLeft: left.map(Math.round),
      oreAtStart,
    };
  }

  private purseOf(side: number): number {
    const canSpend = (['lay', 'produce', 'build'] as const).some((job) => this.entrants[side].can(job));
    return canSpend ? Math.round(PURSE * this.oreAtStart[side]) : 0;
  }

  /** With what each has captured, and without what it has launched or laid. */
  private armies(): Unit[][] {
    return [1, 2].map((player) =>
      this.game.units.ownedBy(player).filter(({ design }) => this.entrants.includes(design.base ?? design)),
    );
  }

  private send(player: number, army: readonly Unit[], foes: readonly Unit[]): void {
    const idle = army.filter((unit) => unit.design.isMobile && unit.get(ORDER) === IDLE);
    if (idle.length === 0) return;
    const enemy = nearestTo(middleOf(idle), foes.length > 0 ? foes : this.game.units.ownedBy(3 - player));
    if (enemy)
      this.game.events.send({ type: 'attackMove', player, units: idle.map(({ id }) => id), at: [enemy.x, enemy.y] });
  }
}

function isRout(shares: readonly number[]): boolean {
  const least = Math.min(...shares);
  return least < ROUT && Math.max(...shares) > ROUT_LEAD * least;
}
