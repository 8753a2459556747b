import { clausesOf } from '../../../content/maps/MapDefinition';
import type { Clause } from '../../../content/maps/Mission';
import type { Advance } from '../../../modes/skirmish/missions/conditions';
import type { Area } from '../../../sim/map/Area';
import { clockTime, TICKS_PER_SECOND } from '../../../sim/measures';
import { Panel } from '../../drawing/Panel';
import { cut, wrap } from '../../drawing/text';
import { ACCENT, BAD, FAINT, GOOD, INFO, PANEL, TEXT } from '../../drawing/theme';
import type { Frame } from '../../terminal/Frame';
import type { Scene } from '../Scene';

const MOST_MESSAGE_ROWS = 6;
export const BONUS_LOOKS = { open: ['+', TEXT], met: ['✓', GOOD], forfeited: ['×', FAINT] } as const;

/** The text gives way, and never the count. */
function withCount(text: string, clause: Clause & Advance, width: number): string {
  const { done, needed } = clause;
  const unit = (clause.for ?? clause.survive ?? clause.time) ? ' s' : '';
  const count = needed > 1 ? ` (${Math.min(done, needed)}/${needed}${unit})` : '';
  return cut(text, width - count.length) + count;
}

/**
 * Draws the objective across the top of `room`, and under it the radio, the message or the bonuses. It returns how many
 * rows that took, which is the same all through a step, so that the map holds still.
 */
export function drawObjective(frame: Frame, room: Area, { view, map, controls }: Scene): number {
  const { mission } = view;
  const objective = mission?.objective;
  if (!objective) return 0;
  const { radio, bonuses, timeLeft, isJammed } = mission;
  const message = controls.keys.fillIn(objective.message);
  const texts = [message, ...clausesOf(map).map(({ say = '' }) => controls.keys.fillIn(say))];
  const rows = Math.max(bonuses.length, ...texts.map((text) => wrap(text, room.width - 2).length));
  const box = { ...room, height: 1 + Math.min(MOST_MESSAGE_ROWS, rows) };
  frame.fill(box, PANEL);
  const panel = new Panel(frame, { ...box, x: box.x + 1, width: box.width - 2 });
  const step = `${objective.step + 1} of ${map.objectives?.length}`;
  const clock = timeLeft === undefined ? undefined : clockTime(timeLeft * TICKS_PER_SECOND);
  const note = isJammed ? `JAMMED ${clock ?? step}` : clock ? `${clock} left` : step;
  const title = withCount(`▸ ${controls.keys.fillIn(objective.text)}`, objective, panel.box.width - note.length - 1);
  panel.line(title, ACCENT, note, isJammed || (timeLeft ?? Infinity) <= 60 ? BAD : FAINT);
  if (radio) panel.prose(controls.keys.fillIn(radio), INFO);
  else if (message) panel.prose(message);
  for (const bonus of bonuses) {
    const [mark, ink] = BONUS_LOOKS[bonus.status];
    const text = `${mark} ${bonus.text}`;
    panel.line(bonus.status === 'open' ? withCount(text, bonus, panel.box.width) : text, ink);
  }
  return box.height;
}
