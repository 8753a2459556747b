import { type ControlPoint, POINT_RADIUS, takesPoints, WINNING_SCORE } from '../../modules/economy/ControlPoints';
import { type Area, isWithin } from '../../sim/map/Area';
import { clamp, TICKS_PER_SECOND } from '../../sim/measures';
import { oreValue } from '../appraisal';
import { knownFoes } from '../judgement/intel';
import { enoughOf } from '../judgement/matchups';
import { isEnemyNear, isOutnumbered, isPressed } from '../judgement/safety';
import { threatMap } from '../judgement/ThreatMap';
import { cellsBetween } from '../Routes';
import type { OwnUnit, Situation } from '../Situation';
import { engage } from './engagement';
import { disband, type Force, formSquad } from './Force';

const PICKET_ODDS = 1.7;
const MOST_PICKETS = 4;
/** With less time than this before the enemy wins on points, it takes ever worse odds. */
const URGENT_SECONDS = 200;
/** Pickets set out this long before the points open. */
const HEAD_START = 15 * TICKS_PER_SECOND;

/** The points, once they are about to open, for an AI that cares for them. */
export function openPoints({ view, profile, seconds }: Situation): ControlPoint[] {
  const isOpen = profile.isShrewd && seconds >= profile.peaceSeconds && view.ticks >= view.points.opensAt - HEAD_START;
  return isOpen ? view.points.all : [];
}

export const isOurs = ({ view }: Situation, { holder }: ControlPoint): boolean =>
  holder !== 0 && !view.isEnemy({ player: holder });

/** From 0 to 1, as an enemy who leads on points nears the winning score. */
export function pointsUrgency({ view }: Situation): number {
  const { race } = view.points;
  const leader = view.players.find(({ team }) => team === race?.leader);
  if (!race || !leader || !view.isEnemy({ player: leader.number })) return 0;
  return clamp(1 - (WINNING_SCORE - race.scoreOf(leader.team)) / URGENT_SECONDS, 0, 1);
}

/** Its team holds the most, so that the match is won if nothing changes. */
export function leadsOnPoints({ view }: Situation): boolean {
  const leader = view.players.find(({ team }) => team === view.points.race?.leader);
  return leader !== undefined && !view.isEnemy({ player: leader.number });
}

/** Sends the fewest who will do to the nearest point that is not its team's, and that the army is not bound for. */
export function detachPicket(situation: Situation, free: readonly OwnUnit[]): void {
  const { plans, mapAnalysis, home, army } = situation;
  if (!situation.isDue(situation.profile.takesTurns ? 12 : 2)) return;
  const isSought = (point: Area) =>
    plans.squads.some(({ goal, units }) => goal && units.length > 0 && isWithin(2, goal, point));
  const wanted = situation.of(openPoints).filter((point) => !isOurs(situation, point) && !isSought(point));
  if (wanted.length === 0 || plans.squads.filter(({ role }) => role === 'picket').length >= MOST_PICKETS) return;
  if (isPressed(situation) || (isOutnumbered(situation) && situation.of(isEnemyNear))) return;
  const threats = situation.of(threatMap);
  const remoteness = (point: Area) => mapAnalysis.routes.cells('ground', home, point);
  for (const point of wanted.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, MOST_PICKETS)) {
    const delay = (unit: OwnUnit) => ((10 + cellsBetween(unit, point)) * unit.design.cost) / unit.design.speed;
    const able = free
      .filter((unit) => takesPoints(unit.design) && mapAnalysis.connects(unit.design.drive, unit, point))
      .sort((a, b) => delay(a) - delay(b));
    const foes = situation.of(knownFoes).filter((foe) => foe.age < 60 && isWithin(12, foe, point));
    const party = enoughOf(situation, able, foes, PICKET_ODDS);
    if (party.length === 0 || oreValue(party) > 0.3 * oreValue(army)) continue;
    if (threats.detour(party[0].design, party[0], point, 0.6 * oreValue(party)))
      return void formSquad(situation, 'picket', party, point);
  }
}

/** Takes its point, and leaves one to watch it. */
export function picket(situation: Situation, force: Force): void {
  const { squad, leader, units } = force;
  const point = situation.of(openPoints).find(({ x, y }) => x === squad.goal?.x && y === squad.goal.y);
  if (!point || (squad.stance === 'withdraw' && force.seconds > 4)) return void disband(squad);
  const isNeededAtHome = isPressed(situation);
  if (isNeededAtHome) return void disband(squad);
  if (engage(situation, force, 1.2)) return;
  const isThere = isWithin(POINT_RADIUS, leader, point);
  if (isOurs(situation, point) && (units.length > 1 || !isThere)) squad.units = isThere ? [leader.id] : [];
  else
    force.send(
      'attackMove',
      (!isThere && situation.of(threatMap).detour(leader.design, leader, point, 0.6 * force.ore)) || point,
      units,
      1,
    );
}
