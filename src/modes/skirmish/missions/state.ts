import type { MapDefinition, Placement } from '../../../content/maps/MapDefinition';
import { ANY_UNIT, type Difficulty, FOE, HERO, type Objective } from '../../../content/maps/Mission';
import type { Account } from '../../../modules/economy/Account';
import { EVERYONE } from '../../../sim/design/Catalogue';
import type { Design } from '../../../sim/design/Design';
import type { Game, ModeState } from '../../../sim/Game';
import { InputError } from '../../../sim/support/InputError';
import type { Unit } from '../../../sim/unit/Unit';
import type { SkirmishGame } from '../skirmish';

/**
 * The objective in hand, when it began, the ore gathered by then, and whether its gesture has been made. Bonuses,
 * triggers and wrecks have keys of their own, such as `bonus0`. What is absent is 0.
 */
export type MissionState = ModeState & { step?: number; since?: number; gathered?: number; isDone?: number };

/** Bonuses, triggers and wrecks are looked at this often; objectives and ways to lose, on every tick. */
export const TICKS_BETWEEN_CHECKS = 10;

export const missionOf = ({ scenario }: Game) => (scenario ?? {}) as Partial<MapDefinition>;

export const isMission = (game: Game): boolean => missionOf(game).objectives !== undefined;

export const heroOf = (game: SkirmishGame): Account => game.players[0];

export const currentObjective = (game: SkirmishGame): Objective | undefined =>
  missionOf(game).objectives?.[game.state.step ?? 0];

export const difficultyOf = (game: Game): Difficulty => missionOf(game).difficulty ?? 'normal';

export const isOnThisDifficulty = (game: Game, { difficulty }: Pick<Placement, 'difficulty'>): boolean =>
  difficulty?.includes(difficultyOf(game)) ?? true;

/** The mission's own designs join for every player but the hero, who so cannot make them, nor lose an id to them. */
export function joinMissionDesigns(game: Game): void {
  const owners = new Set([FOE, ...game.players.map(({ number }) => number)]);
  owners.delete(HERO);
  for (const definition of missionOf(game).designs ?? [])
    for (const owner of owners) {
      const fault = game.catalogue.join(definition, owner);
      if (fault) throw new InputError(fault);
    }
}

/** The design that a map means by an id, whatever a player has since defined. */
export function placedDesign(game: Game, id: string, player: number): Design | undefined {
  const isOwn = missionOf(game).designs?.some((definition) => definition.id === id);
  return game.catalogue.find(id, isOwn ? (player === HERO ? FOE : player) : EVERYONE);
}

export const isOfId = ({ design }: Pick<Unit, 'design'>, id = ANY_UNIT): boolean => id === ANY_UNIT || design.id === id;
