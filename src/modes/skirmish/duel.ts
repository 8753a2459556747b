import { hasWeapon, isWorker } from '../../modules/roles';
import type { Catalogue } from '../../sim/design/Catalogue';
import type { Design } from '../../sim/design/Design';
import type { Rules } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { armySizes, type Bout, type BoutTerms, entered, fight, startBout } from './bout';

/** For screens, which may not import a bout's live match. */
export { armySizes, type Bout, marginOf } from './bout';
export type { Rules };

export interface Duel {
  /** The id of the design that won more bouts, or null. */
  readonly winner: string | null;
  /** The same as 0 or 1, since two files may have one id. */
  readonly winningSide: number | null;
  readonly sides: readonly {
    readonly design: string;
    readonly name: string;
    readonly count: number;
    /** Of the whole army. */
    readonly cost: number;
    readonly wins: number;
    /** Both are means over the bouts. */
    readonly survivors: number;
    readonly oreLost: number;
  }[];
  readonly bouts: readonly Bout[];
}

export function duel(rules: Rules, designs: readonly Design[], seeds: number, budget?: number): Duel {
  const sizes = armySizes(designs, budget);
  const withBoth = entered(rules, designs);
  return duelOf(
    designs,
    sizes,
    Array.from({ length: seeds }, (_, index) => fight(withBoth, sizes, index + 1)),
  );
}

export function duelOf(designs: readonly Design[], sizes: readonly number[], bouts: readonly Bout[]): Duel {
  const names = distinctNames(designs);
  const mean = (figure: (bout: Bout) => number) =>
    Math.round((10 * bouts.reduce((sum, bout) => sum + figure(bout), 0)) / bouts.length) / 10;
  const sides = designs.map(({ id, cost }, side) => ({
    design: id,
    name: names[side],
    count: sizes[side],
    cost: cost * sizes[side],
    wins: bouts.filter(({ winner }) => winner === side).length,
    survivors: mean(({ survivors }) => survivors[side]),
    oreLost: mean(({ oreLeft }) => cost * sizes[side] - oreLeft[side]),
  }));
  const lead = sides[0].wins - sides[1].wins;
  const winningSide = lead === 0 ? null : Number(lead < 0);
  return { winner: winningSide === null ? null : sides[winningSide].design, winningSide, sides, bouts };
}

/** Who wins, by how much, and what it cost each side. */
export function describeDuel({ sides, bouts }: Duel): string[] {
  const [better, worse] = sides.toSorted((a, b) => b.wins - a.wins);
  const draws = bouts.length - better.wins - worse.wins;
  const seconds = Math.round(bouts.reduce((sum, { ticks }) => sum + ticks, 0) / bouts.length / TICKS_PER_SECOND);
  const verdict =
    better.wins === worse.wins ? `${better.name} and ${worse.name} are even,` : `${better.name} beats ${worse.name}`;
  return [
    `${verdict} ${better.wins} to ${worse.wins}${draws > 0 ? ` with ${draws} drawn` : ''}, in about ${seconds} s a bout.`,
    ...sides.map(
      ({ name, count, cost, survivors, oreLost }) =>
        `  ${count} x ${name} for ${cost} ore: ${survivors} survive, and ${Math.round(oreLost)} ore (${Math.round((100 * oreLost) / Math.max(1, cost))}%) is lost`,
    ),
  ];
}

/** One bout that pauses before each tick, so that a screen can fight it between frames. */
export function* boutSteps(
  rules: Rules,
  designs: readonly Design[],
  seed: number,
  terms: BoutTerms = {},
): Generator<void, Bout> {
  const referee = startBout(entered(rules, designs), armySizes(designs, terms.budget), seed, terms);
  for (yield; referee.goesOn(); yield) referee.game.tick();
  return referee.verdict(seed);
}

/** Those of one name get their ids, or if that does not tell them apart, numbers. */
export function distinctNames(designs: readonly { id: string; name: string }[]): string[] {
  return designs.map(({ id, name }, index) => {
    const namesakes = designs.filter((other) => other.name === name);
    if (namesakes.length === 1) return name;
    const number = 1 + designs.slice(0, index).filter((other) => other.name === name).length;
    return `${name} (${new Set(namesakes.map((other) => other.id)).size === namesakes.length ? id : `#${number}`})`;
  });
}

export const canDuel = (design: Design): boolean => design.definition.buildable && hasWeapon(design);

/** The game's own fighters, with those of mods. */
export const stockFighters = ({ designs }: Catalogue): Design[] =>
  designs.filter((design) => canDuel(design) && design.isMobile && !isWorker(design) && !design.definition.personal);
