import { earn } from '../../modules/economy/Account';
import {
  type ControlPoint,
  ControlPoints,
  ORE_A_SECOND,
  POINT_RADIUS,
  SECONDS_TO_TAKE,
  takesPoints,
  WINNING_SCORE,
} from '../../modules/economy/ControlPoints';
import { TRUCE_TICKS } from '../../modules/economy/sites';
import type { Game } from '../../sim/Game';
import type { Outcome } from '../../sim/Mode';
import { nearestTo } from '../../sim/map/Area';
import { GROUND, layerBit } from '../../sim/map/Layer';
import { clockTime, TICKS_PER_SECOND, toReach } from '../../sim/measures';
import type { Player } from '../../sim/Player';
import { IS } from '../../sim/unit/Conditions';
import { CLOAK } from '../../sim/unit/cells';
import type { Unit } from '../../sim/unit/Unit';
import { isMission } from './missions/state';
import type { SkirmishGame } from './skirmish';
import { isOneSided } from './victory';

/** All that the points have paid, which is no sign that anyone is doing anything. */
export type PointsState = { pointsOpenAt?: number; pointsWin?: number; pointsPaid?: number };

const REACH = toReach(POINT_RADIUS + 0.5);
/** Everyone is told when a team is this many seconds from winning. */
const WARNINGS = [180, 60, 20];

/** In a match they open when the truce ends. A mission's are open from the start, and only pay. */
export function setUpPoints(game: SkirmishGame): void {
  if (game.map.points.length === 0 || isMission(game)) return;
  game.state.pointsOpenAt = game.players.some(({ start }) => start !== 0) ? TRUCE_TICKS : 0;
  game.state.pointsWin = Number(!isOneSided(game));
}

export function runPoints(game: SkirmishGame): void {
  const { ticks, state, map } = game;
  if (map.points.length === 0 || ticks % TICKS_PER_SECOND !== 0) return;
  const points = game.cache(ControlPoints);
  if (ticks === points.opensAt) tellAll(game, points.all[0], () => 'The points are open: send fighters to take them');
  if (ticks <= points.opensAt) return;
  for (const point of points.all) if (game.player(point.holder)?.out) passOn(game, point);
  for (const { holder } of points.all) {
    if (holder === 0) continue;
    earn(game.player(holder), ORE_A_SECOND);
    state.pointsPaid = (state.pointsPaid ?? 0) + ORE_A_SECOND;
  }
  if (points.isRace) score(game, points);
  for (const point of points.all) contest(game, point);
}

export function pointsOutcome(game: SkirmishGame): Outcome | undefined {
  if (game.map.points.length === 0 || game.ticks % TICKS_PER_SECOND !== 0) return undefined;
  const { winner } = game.cache(ControlPoints);
  const first = game.players.find(({ team, out }) => team === winner && !out);
  return first && { winner: first.number };
}

/** Whether the score is running, or some fighter could set it running. */
export function canPointsDecide(game: SkirmishGame): boolean {
  const points = game.cache(ControlPoints);
  const canTake = ({ design, team, player, place }: Unit, point: ControlPoint) =>
    points.teamHolding(point) !== team &&
    (game.units.ableTo(player, 'carry').length > 0 || game.navigation.of(design, team).canReach(place, point.place));
  return (
    points.isRace &&
    (points.leader !== undefined ||
      game.units.all.some((unit) => takesPoints(unit.design) && points.all.some((point) => canTake(unit, point))))
  );
}

/** The points of a player who is out go to an ally, or to nobody. */
function passOn(game: SkirmishGame, point: ControlPoint): void {
  const points = game.cache(ControlPoints);
  const heir = game.players.find(({ team, out }) => !out && team === points.teamHolding(point));
  points.change(point, { holder: heir?.number ?? 0 });
}

function score(game: SkirmishGame, points: ControlPoints): void {
  const { leader } = points;
  if (leader === undefined) return;
  points.addScore(leader);
  const left = WINNING_SCORE - points.scoreOf(leader);
  if (!WARNINGS.includes(left)) return;
  const held = points.all.find((point) => points.teamHolding(point) === leader) as ControlPoint;
  const when = `on points in ${clockTime(left * TICKS_PER_SECOND)}`;
  tellAll(game, held, ({ team }) =>
    team === leader ? `You win ${when}` : `Player ${held.holder} wins ${when}: take some back`,
  );
}

/** With two teams there the count waits, and when the taker has gone it starts again. */
function contest(game: SkirmishGame, point: ControlPoint): void {
  const { map, spatialIndex } = game;
  const points = game.cache(ControlPoints);
  const counts = (unit: Unit) =>
    takesPoints(unit.design) &&
    unit.isFinished &&
    !unit.is(IS.tethered) &&
    unit.get(CLOAK) === 0 &&
    map.isHigh(unit.place) === map.isHigh(point.place);
  const there = game.vision.teams
    .flatMap((team) => spatialIndex.friendsWithin(point, REACH, team, layerBit(GROUND)))
    .filter(counts);
  const isStillThere = there.some(({ team }) => team === game.player(point.taker)?.team);
  if (point.taker !== 0 && !isStillThere) points.change(point, { taker: 0, seconds: 0 });
  const nearest = nearestTo(point, there);
  const holding = points.teamHolding(point);
  if (!nearest || nearest.team === holding || there.some(({ team }) => team !== nearest.team)) return;
  const { name } = point;
  const taker = nearest.player;
  const seconds = isStillThere ? point.seconds + 1 : 1;
  if (seconds === 1) tellAll(game, point, ({ team }) => team === holding && `Point ${name} is being taken`);
  if (seconds < SECONDS_TO_TAKE) return void points.change(point, { taker, seconds });
  points.change(point, { holder: taker, taker: 0, seconds: 0 });
  tellAll(game, point, ({ number, team }) =>
    team === holding
      ? `Point ${name} is lost to player ${taker}`
      : `${number === taker ? 'You have' : `Player ${taker} has`} taken point ${name}`,
  );
}

function tellAll(game: Game, { place }: ControlPoint, textFor: (player: Player) => string | false): void {
  for (const player of game.players) {
    const text = textFor(player);
    if (text) game.events.emit('notice', { player: player.number, text, place });
  }
}
