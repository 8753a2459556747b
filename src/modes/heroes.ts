import type { MapDefinition } from '../content/maps/MapDefinition';
import type { Game } from '../sim/Game';
import type { GameMap } from '../sim/map/GameMap';
import { commandKind } from '../sim/orders/Command';
import { MAX_PLAYERS, type Player } from '../sim/Player';
import { int32, plainText } from '../sim/support/schema';
import type { Unit } from '../sim/unit/Unit';
import type { SeatingRules } from './GameMode';
import type { MatchSetup } from './Match';
import type { Seat } from './seats';

/** What the modes share in which each player is one hero, and all are on one side. */

declare module '../sim/design/Module' {
  interface Abilities {
    hero: true;
  }
}

/** The player who owns everything else. */
export const MONSTERS = MAX_PLAYERS;

export const HERO_SEATING: SeatingRules = {
  hasTeams: false,
  hasAi: false,
  standIn: 'human',
  isPlayable: (player) => player !== MONSTERS,
};

/** Heroes go four ways, numbered clockwise from 1. 0 is none. */
export const WAYS = [1, 2, 3, 4] as const;
export const [NORTH, EAST, SOUTH, WEST] = WAYS;
export const WAY_X = [0, 0, 1, 0, -1] as const;
export const WAY_Y = [0, -1, 0, 1, 0] as const;

export const isWay = (value: number | undefined): value is number =>
  value !== undefined && value >= NORTH && value <= WEST;
export const opposite = (way: number): number => ((way + 1) % 4) + 1;
export const beside = ({ stride }: GameMap, place: number, way: number): number =>
  place + WAY_X[way] + WAY_Y[way] * stride;

export const heroPlayers = ({ players }: Game): Player[] => players.filter(({ number }) => number !== MONSTERS);

export function announce(game: Game, text: string, place: number): void {
  for (const { number } of heroPlayers(game)) game.events.emit('notice', { player: number, text, place });
}

/** A hero with no start position on the map is given the first one's, or failing that the corner. */
export function heroSetup(map: MapDefinition, heroes: readonly Seat[], seed: number): MatchSetup {
  const startOf = (player: number) => ({
    player,
    at: (map.starts.find((start) => start.player === player) ?? map.starts[0])?.at ?? [0, 0],
  });
  return {
    map: {
      ...map,
      starts: [...heroes.map((_, index) => index + 1), MONSTERS].map(startOf),
      units: map.units.map((placed) => ({ ...placed, player: MONSTERS })),
    },
    seats: [...heroes, 'idle'],
    teams: [...heroes.map(() => 1), MONSTERS],
    seed,
  };
}

/** The schema of a module's whole-number figure that has a default. */
export const integer = (description: string, minimum: number, maximum: number, usual: number) =>
  ({ type: 'integer', minimum, maximum, default: usual, description }) as const;

export const heroOf = ({ units }: Game, player: number): Unit | undefined => units.ableTo(player, 'hero')[0];

/** The command by which a player tells their hero what to do. */
export const actCommand = <Of extends Game>(
  run: (game: Of, player: number, action: string, value?: number) => string | undefined,
) =>
  commandKind({
    type: 'act',
    fields: { action: plainText(40) },
    optional: { value: int32 },
    run: (game: Game, { player, action, value }) => run(game as Of, player, action, value),
  });
