import { Random } from '../sim/Random';
import type { AiProfile } from './AiProfile';
import type { MapAnalysis } from './MapAnalysis';

/** What each changes of a level. */
export const OPENINGS = {
  rush: (level) => ({
    firstWave: level.firstWave * 0.5,
    peaceSeconds: level.peaceSeconds * (level.isShrewd ? 0.8 : 1),
    oddsToAttack: level.oddsToAttack * 0.9,
    workersBeforeFactory: level.workersBeforeFactory - 1,
    caution: level.caution * 1.3,
    raiders: level.raiders + 1,
  }),
  expand: (level) => ({ expandsAt: level.expandsAt * 0.7, caution: level.caution * 0.7 }),
  turtle: (level) => ({
    turretsPerDepot: level.turretsPerDepot + 1,
    fightersPerTurret: level.fightersPerTurret / 2,
    firstWave: level.firstWave * 1.3,
    raiders: 0,
  }),
  air: (level) => ({ researchSeconds: level.researchSeconds * 1.5, likesAircraft: level.foresight > 0 ? 1.25 : 5 }),
} satisfies Record<string, (level: AiProfile) => Partial<AiProfile>>;

export type Opening = keyof typeof OPENINGS;

export const OPENING_NAMES = Object.keys(OPENINGS) as Opening[];

/** By the walk to the nearest other start, in cells: greed needs time, and a rush needs a short way. */
const SUITED: readonly [upTo: number, Opening[]][] = [
  [40, ['rush', 'turtle']],
  [80, OPENING_NAMES],
  [Infinity, ['expand', 'air']],
];

/** The streams below this one are the match's own and its players'. */
const FIRST_STREAM = 16;

export function openingOf(seed: number, player: number, mapAnalysis: MapAnalysis): Opening {
  const { starts, routes } = mapAnalysis;
  const own = starts.get(player);
  const walks = [...starts.values()].map((start) =>
    own && start !== own ? routes.cells('ground', start, own) : Infinity,
  );
  const suited = SUITED.find(([upTo]) => Math.min(...walks) <= upTo)?.[1] ?? OPENING_NAMES;
  return Random.seeded(seed, FIRST_STREAM + player).pick(suited);
}
