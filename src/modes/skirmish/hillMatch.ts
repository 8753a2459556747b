import type { MapDefinition } from '../../content/maps/MapDefinition';
import { logicLengthOf } from '../../sim/design/assemble';
import type { Design } from '../../sim/design/Design';
import type { PackDefinition } from '../../sim/design/definitions';
import type { Game, Rules } from '../../sim/Game';
import { TICKS_PER_SECOND } from '../../sim/measures';
import { Match, type MatchSetup } from '../Match';

const HILL_LIMITS = {
  ticks: 15 * 60 * TICKS_PER_SECOND,
  /** Of one side. */
  units: 300,
  /** In characters, summed over one side's units. */
  logic: 200_000,
} as const;

/** A pair of packs plays once on each, with either of them as player 1. */
export const HILL_MAPS = ['crossing', 'citadels'];
const SEED = 1;

export const hillSetup = (map: MapDefinition, packs: readonly PackDefinition[]): MatchSetup => ({
  map,
  seats: ['pack', 'pack'],
  packs,
  seed: SEED,
});

export interface HillVerdict {
  /** 1 or 2, or null for a draw. */
  readonly winner: number | null;
  /** Unless it ended by the game's own rules. */
  readonly why?: string;
}

/** Undefined while the match goes on. */
export function hillVerdict(game: Game): HillVerdict | undefined {
  if (game.outcome) return game.outcome;
  if (game.ticks >= HILL_LIMITS.ticks) return { winner: null, why: 'time is up' };
  if (game.ticks % TICKS_PER_SECOND !== 0) return undefined;
  const [first, second] = [1, 2].map((player) => excessOf(game, player));
  if (!first && !second) return undefined;
  return { winner: first && second ? null : first ? 2 : 1, why: first || second };
}

const logicLengths = new WeakMap<Design, number>();

function excessOf(game: Game, player: number): string | undefined {
  const units = game.units.ownedBy(player);
  let logic = 0;
  for (const { design } of units) {
    if (!logicLengths.has(design)) logicLengths.set(design, logicLengthOf(design.definition, game.mode));
    logic += logicLengths.get(design) ?? 0;
  }
  if (units.length > HILL_LIMITS.units) return `player ${player} has over ${HILL_LIMITS.units} units`;
  return logic > HILL_LIMITS.logic
    ? `player ${player}'s units have over ${HILL_LIMITS.logic} characters of logic`
    : undefined;
}

export function playHillMatch(rules: Rules, setup: MatchSetup): HillVerdict & { ticks: number } {
  const match = new Match(rules, setup);
  for (;;) {
    const verdict = hillVerdict(match.game);
    if (verdict) return { ...verdict, ticks: match.game.ticks };
    match.tick();
  }
}
