import { type MapDefinition, teamsOf } from '../../../content/maps/MapDefinition';
import { GESTURES, type Objective } from '../../../content/maps/Mission';
import type { Outcome } from '../../../sim/Mode';
import { TICKS_PER_SECOND } from '../../../sim/measures';
import { commandKind } from '../../../sim/orders/Command';
import { oneOf } from '../../../sim/support/schema';
import type { MatchSetup } from '../../Match';
import { fillSeats } from '../../seats';
import type { SkirmishGame } from '../skirmish';
import { isFrozen } from '../stalemate';
import { isBeaten, knockOut } from '../victory';
import { advanceOf, checkClause, conditionIn, isMet } from './conditions';
import { takeEffect, tellHero } from './effects';
import { collectPrizes } from './parts';
import { currentObjective, heroOf, isMission, isOnThisDifficulty, missionOf, TICKS_BETWEEN_CHECKS } from './state';
import { hunt } from './waves';

export const BONUS = { open: 0, met: 1, forfeited: 2 } as const;

/** The first seat is a person's, and the mission's own rules run the rest. */
export const missionSetup = (map: MapDefinition, seed = 1): MatchSetup => ({
  map,
  seats: fillSeats(map, ['human'], 'idle'),
  teams: teamsOf(map),
  seed,
});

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

export function beginMission(game: SkirmishGame): void {
  if (missionOf(game).hunt) game.state.firstHunter = game.units.nextId;
  beginObjective(game, 0);
}

function beginObjective(game: SkirmishGame, step: number): void {
  game.state.step = step;
  const objective = currentObjective(game);
  if (!objective) return;
  Object.assign(game.state, { since: game.ticks, gathered: heroOf(game).tally.gathered, isDone: 0 });
  if (objective.for) game.state.held = 0;
  takeEffect(game, objective);
}

export function advanceMission(game: SkirmishGame): void {
  const hero = heroOf(game);
  if (!hero.out && isBeaten(game, hero)) {
    // One of them may say why.
    runTriggers(game);
    knockOut(game, hero);
  }
  if (hero.out) return;
  const isStepMet = checkClause(game, currentObjective(game) as Objective, 'held', 1);
  // Nothing that a step's last moment brings about may be missed.
  const ticks = game.ticks % TICKS_BETWEEN_CHECKS === 0 ? TICKS_BETWEEN_CHECKS : 0;
  if (ticks > 0 || isStepMet) {
    runBonuses(game, ticks);
    collectPrizes(game);
  }
  runTriggers(game);
  if (isStepMet && !game.state.failed) beginObjective(game, (game.state.step ?? 0) + 1);
  if (missionOf(game).hunt) hunt(game);
}

function runBonuses(game: SkirmishGame, ticks: number): void {
  missionOf(game).bonuses?.forEach((bonus, index) => {
    const key = `bonus${index}`;
    if (game.state[key]) return;
    if (bonus.unless && isMet(advanceOf(game, bonus.unless, true))) {
      game.state[key] = BONUS.forfeited;
      tellHero(game, `Bonus missed: ${bonus.text}`);
    } else if (conditionIn(bonus) && checkClause(game, bonus, `bonusHeld${index}`, ticks, true)) {
      game.state[key] = BONUS.met;
      tellHero(game, `Bonus won: ${bonus.text}`);
      takeEffect(game, bonus);
    }
  });
}

function runTriggers(game: SkirmishGame): void {
  const { state, ticks } = game;
  missionOf(game).triggers?.forEach((trigger, index) => {
    const period = trigger.fail ? 1 : TICKS_BETWEEN_CHECKS;
    if (ticks % period !== 0) return;
    const { during, every, times = every ? Infinity : 1, unless } = trigger;
    const fired = state[`fired${index}`] ?? 0;
    const isArmed =
      fired < times &&
      ticks >= (state[`due${index}`] ?? 0) &&
      (during === undefined || during - 1 === state.step) &&
      isOnThisDifficulty(game, trigger);
    if (!isArmed || (unless && isMet(advanceOf(game, unless)))) return;
    if (!checkClause(game, trigger, `triggerHeld${index}`, period)) return;
    state[`fired${index}`] = fired + 1;
    if (every) state[`due${index}`] = ticks + every * TICKS_PER_SECOND;
    takeEffect(game, trigger, fired);
  });
}

/** It is won by meeting the objectives in turn, lost as a skirmish is or by a `fail`, and drawn when nothing is left to meet one with. */
export function missionOutcome(game: SkirmishGame): Outcome | undefined {
  const hero = heroOf(game);
  if (hero.out || game.state.failed)
    return { winner: game.players.find(({ team }) => team !== hero.team)?.number ?? null };
  const objective = currentObjective(game);
  if (!objective) return { winner: hero.number };
  const needsUnits = !['survive', 'time', 'write', 'do'].includes(conditionIn(objective) as string);
  return needsUnits && !missionOf(game).triggers && isFrozen(game) ? { winner: null } : undefined;
}
