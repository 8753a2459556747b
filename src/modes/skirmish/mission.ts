import { GESTURES, type MapDefinition, type Objective } from '../../content/maps/MapDefinition';
import { Circuit } from '../../modules/kinds/Circuit';
import type { Game } from '../../sim/Game';
import type { Outcome } from '../../sim/Mode';
import { cellArea, distanceSquared } from '../../sim/map/Area';
import { TICKS_PER_SECOND, toReach } from '../../sim/measures';
import { commandKind } from '../../sim/orders/Command';
import { oneOf } from '../../sim/support/schema';
import { placeUnits } from './setUp';
import type { SkirmishGame } from './skirmish';
import { isFrozen } from './stalemate';
import { isBeaten, isInPlay, knockOut } from './victory';

/** The objective in hand, when it began, the ore gathered by then, and whether its gesture has been made. */
export type MissionState = { step?: number; since?: number; gathered?: number; isDone?: number };

/** The mission is the first player's. */
const heroOf = (game: SkirmishGame) => game.players[0];

export const objectivesOf = ({ scenario }: Game): readonly Objective[] =>
  (scenario as MapDefinition | undefined)?.objectives ?? [];

export const isMission = (game: Game): boolean => objectivesOf(game).length > 0;

export const currentObjective = (game: SkirmishGame): Objective | undefined => objectivesOf(game)[game.state.step ?? 0];

export const isValidMission = (game: SkirmishGame): boolean =>
  game.outcome !== undefined ||
  (game.state.step === undefined ? !isMission(game) : currentObjective(game) !== undefined);

export const signal = commandKind({
  type: 'signal',
  fields: { did: oneOf(GESTURES) },
  run(game: SkirmishGame, { player, did }) {
    if (!isMission(game)) return 'This is not a mission';
    if (player === heroOf(game).number && did === currentObjective(game)?.do) game.state.isDone = 1;
    return undefined;
  },
});

export function beginObjective(game: SkirmishGame, step: number): void {
  const hero = heroOf(game);
  const objective = objectivesOf(game)[step];
  game.state.step = step;
  if (!objective) return;
  Object.assign(game.state, { since: game.ticks, gathered: hero.tally.gathered, isDone: 0 });
  hero.ore = objective.ore ?? hero.ore;
  placeUnits(game, objective.units);
}

export function advanceMission(game: SkirmishGame): void {
  const hero = heroOf(game);
  if (!hero.out && isBeaten(game, hero)) knockOut(game, hero);
  if (hero.out) return;
  const { done, needed } = progressTowards(game, currentObjective(game) as Objective);
  if (done >= needed) beginObjective(game, (game.state.step ?? 0) + 1);
}

/** It is won by meeting the objectives in turn, lost as a skirmish is, and drawn when nothing is left to meet one with. */
export function missionOutcome(game: SkirmishGame): Outcome | undefined {
  const hero = heroOf(game);
  if (hero.out) return { winner: game.players.find(({ team }) => team !== hero.team)?.number ?? null };
  const objective = currentObjective(game);
  if (!objective) return { winner: hero.number };
  const needsUnits = objective.survive === undefined && objective.write === undefined && objective.do === undefined;
  return needsUnits && isFrozen(game) ? { winner: null } : undefined;
}

/** An objective is met when `done` reaches `needed`. */
export function progressTowards(game: SkirmishGame, objective: Objective): { done: number; needed: number } {
  const { catalogue, units } = game;
  const { since = 0, gathered = 0, isDone = 0 } = game.state;
  const hero = heroOf(game);
  const { count: needed, reach, within, destroy, have, gather, survive, write, field } = objective;
  const own = () => units.ownedBy(hero.number).filter((unit) => unit.isFinished);
  const written = catalogue.joined.filter(({ owner }) => owner === hero.number).map(({ design }) => design);

  if (reach)
    return {
      done: own().filter((unit) => unit.design.isMobile && distanceSquared(unit, cellArea(...reach)) <= toReach(within))
        .length,
      needed,
    };
  if (have !== undefined) return { done: own().filter(({ design }) => design.id === have).length, needed };
  if (field !== undefined)
    return { done: own().filter(({ design }) => written.includes(design)).length, needed: field };
  if (gather !== undefined) return { done: hero.tally.gathered - gathered, needed: gather };
  if (survive !== undefined) return { done: Math.floor((game.ticks - since) / TICKS_PER_SECOND), needed: survive };
  if (write !== undefined)
    return {
      done: Math.max(0, ...written.map((design) => design.modulesOf(Circuit).flatMap(({ source }) => source).length)),
      needed: write,
    };
  if (destroy === undefined) return { done: isDone, needed: 1 };
  const isLeft = units.all.some(
    (unit) =>
      unit.alive && unit.team !== hero.team && (destroy === 'all' ? isInPlay(unit) : unit.design.id === destroy),
  );
  return { done: Number(!isLeft), needed: 1 };
}
