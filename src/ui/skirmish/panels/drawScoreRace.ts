import { WINNING_SCORE } from '../../../modules/economy/ControlPoints';
import { type Area, cornerOf } from '../../../sim/map/Area';
import { clockTime, TICKS_PER_SECOND } from '../../../sim/measures';
import type { PlayerView } from '../../../view/PlayerView';
import { pointColours } from '../../drawing/drawPoint';
import { BAD, FAINT, GOOD, PANEL, WARNING } from '../../drawing/theme';
import type { Colour } from '../../terminal/Colour';
import type { Frame } from '../../terminal/Frame';
import { sideShown } from '../field/drawPoints';
import type { FieldScene } from '../Scene';

/** With fewer seconds than this to go, a rival's lead is shown as an alarm. */
const CLOSE_SECONDS = 180;
const WIDEST_BAR = 16;

/** A row across the top of `room`: who holds each point, the scores, and what they come to. Returns how many rows that took. */
export function drawScoreRace(frame: Frame, room: Area, scene: FieldScene): number {
  const { view, data, sides } = scene;
  const { all, race } = view.points;
  if (all.length === 0) return 0;
  frame.fill({ ...room, height: 1 }, PANEL);
  const [status, ink] = statusOf(scene);
  const end = room.x + room.width - status.length - 1;
  const scores = race ? scoresOf(scene) : [];
  const scoresWidth = scores.reduce((sum, { label }) => sum + label.length + 1, 0);
  // A holder's number tells the sides apart where there is no colour.
  const isRoomy = 3 * all.length + scoresWidth < end - room.x;
  let x = room.x + 1;
  for (const point of all) {
    const label = isRoomy ? `${point.name}${point.holder || '-'}` : point.name;
    frame.text(x, room.y, label, ...pointColours(sideShown(point, scene)));
    frame.onClick({ x, y: room.y, width: label.length, height: 1 }, () => data.centreOn(cornerOf(point)));
    x += label.length + Number(isRoomy);
  }
  const bar = Math.min(WIDEST_BAR, Math.floor((end - x - 1 - scoresWidth) / Math.max(1, scores.length)) - 1);
  for (const { label, score, player } of scores) {
    if (x + 1 + label.length >= end) break;
    x = frame.text(x + 1, room.y, label, sides[player].light);
    if (bar < 4) continue;
    const filled = Math.ceil((bar * score) / WINNING_SCORE);
    x = frame.text(
      frame.text(x + 1, room.y, '■'.repeat(filled), sides[player].dot),
      room.y,
      '·'.repeat(bar - filled),
      FAINT,
    );
  }
  if (end > x) frame.text(end, room.y, status, ink);
  return 1;
}

/** The first player of a team stands for it. */
const firstPlayerOf = ({ players }: PlayerView, team: number) =>
  players.find((player) => player.team === team)?.number ?? 0;

const ownTeam = ({ players, player }: PlayerView) => players.find(({ number }) => number === player)?.team;

/** The viewer's team and the best of the rest, or a watcher's best two. */
function scoresOf({ view }: FieldScene): { label: string; score: number; player: number }[] {
  const own = ownTeam(view);
  const scoreOf = (team: number) => view.points.race?.scoreOf(team) ?? 0;
  return [...new Set(view.players.map(({ team }) => team))]
    .sort((a, b) => Number(b === own) - Number(a === own) || scoreOf(b) - scoreOf(a))
    .slice(0, 2)
    .sort((a, b) => (own === undefined ? a - b : 0))
    .map((team) => {
      const player = (team === own && view.player) || firstPlayerOf(view, team);
      return { label: `${team === own ? 'You' : `P${player}`} ${scoreOf(team)}`, score: scoreOf(team), player };
    });
}

function statusOf({ view }: FieldScene): [string, Colour] {
  const { race, opensAt } = view.points;
  if (view.ticks < opensAt) return [`Points open in ${clockTime(opensAt - view.ticks)}`, FAINT];
  const leader = race?.leader;
  if (!race || leader === undefined) return [race ? 'Hold the most to score' : 'Points pay ore', FAINT];
  const seconds = WINNING_SCORE - race.scoreOf(leader);
  const left = clockTime(seconds * TICKS_PER_SECOND);
  if (leader === ownTeam(view)) return [`You win in ${left}`, GOOD];
  return [`P${firstPlayerOf(view, leader)} wins in ${left}`, seconds <= CLOSE_SECONDS ? BAD : WARNING];
}
