import { type MapDefinition, teamsOf } from '../../content/maps/MapDefinition';
import { answerFire } from '../../modules/driving/answerFire';
import { HiddenGun } from '../../modules/driving/HiddenGun';
import { type Account, newAccount } from '../../modules/economy/Account';
import { ControlPoints } from '../../modules/economy/ControlPoints';
import { keepLedgers, noteCapture, noteLoss } from '../../modules/economy/ledger';
import { costOf } from '../../modules/economy/prices';
import { Wreck } from '../../modules/economy/Wreck';
import { SENSES } from '../../modules/logic/senses';
import { MODULE_KINDS, type SkirmishOrder } from '../../modules/moduleKinds';
import { Fire } from '../../modules/parts/Fire';
import { Attack } from '../../sim/actions/Attack';
import type { Game, GameSetup } from '../../sim/Game';
import type { Mode } from '../../sim/Mode';
import { commandKind, type IntentionOf } from '../../sim/orders/Command';
import { ordersOf } from '../../sim/orders/OrderKind';
import { InputError } from '../../sim/support/InputError';
import { fillSeats, VERSUS_SEATING } from '../seats';
import { define } from './define';
import { jammable } from './missions/effects';
import { advanceMission, beginMission, isValidMission, missionOutcome, signal } from './missions/mission';
import { leavePrizes, whyNotAllowed } from './missions/parts';
import { isMission, type MissionState } from './missions/state';
import { canPointsDecide, type PointsState, pointsOutcome, runPoints, setUpPoints } from './points';
import { SkirmishPlayerView } from './SkirmishPlayerView';
import { setUp } from './setUp';
import { isStalemate, noteActivity, type StalemateState, showLastBuildings } from './stalemate';
import { SKIRMISH_TERRAIN } from './terrain';
import { knockOut, knockOutBeaten, lastTeamStanding } from './victory';

export type SkirmishGame = Game<MissionState & StalemateState & PointsState, Account>;

const surrender = commandKind({
  type: 'surrender',
  fields: {},
  run: (game, { player }) => void knockOut(game, game.player(player)),
});

const COMMANDS = [surrender, define, signal] as const;

/** What a player or a bot can send. */
export type SkirmishIntention = IntentionOf<SkirmishOrder | (typeof COMMANDS)[number]>;

/** On a map with objectives it is a mission. */
export const skirmish: Mode<SkirmishGame> = {
  name: 'skirmish',
  kinds: MODULE_KINDS,
  senses: SENSES,
  costOf,
  actions: [Attack, Fire, Wreck, HiddenGun],
  terrain: SKIRMISH_TERRAIN,
  commands: [...ordersOf(MODULE_KINDS).map(jammable), ...COMMANDS],
  seating: VERSUS_SEATING,
  needsMap: true,
  setupFor(_catalogue, seats, seed, map) {
    if (!map) throw new InputError('A skirmish needs a map');
    return { map, seats: fillSeats(map, seats, 'idle'), teams: teamsOf(map), seed };
  },
  viewOf: (game, viewpoint) => new SkirmishPlayerView(game, viewpoint),
  newState: () => ({}),
  newPlayer: newAccount,
  digestOf: ({ ore }) => ore,
  setUp(game, setup: GameSetup<MapDefinition>) {
    setUp(game, setup);
    setUpPoints(game);
    if (isMission(game)) beginMission(game);
  },
  isValid: (game) =>
    game.players.every(({ ore, tier, tally }) => [ore, tier, tally.gathered].every(Number.isFinite)) &&
    game.cache(ControlPoints).isValid &&
    isValidMission(game),
  whyNotAllowed,
  onAlarm: answerFire,
  onDeath(game, unit, killer) {
    noteLoss(game, unit, killer);
    Wreck.leave(game, unit);
    leavePrizes(game, unit);
  },
  onCapture: noteCapture,
  tick(game) {
    keepLedgers(game);
    runPoints(game);
    noteActivity(game);
    if (isMission(game)) return advanceMission(game);
    knockOutBeaten(game);
    showLastBuildings(game);
  },
  outcomeOf: (game) =>
    isMission(game)
      ? missionOutcome(game)
      : (lastTeamStanding(game) ??
        pointsOutcome(game) ??
        (isStalemate(game) && !canPointsDecide(game) ? { winner: null } : undefined)),
};
