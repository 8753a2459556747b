import { clausesOf } from '../../content/maps/MapDefinition';
import type { Clause } from '../../content/maps/Mission';
import type { Advance } from '../../modes/skirmish/missions/conditions';
import { type Area, cellArea, distanceSquared, grown } from '../../sim/map/Area';
import { clamp, clockTime, TICKS_PER_SECOND } from '../../sim/measures';
import type { Canvas } from '../drawing/Canvas';
import { Panel } from '../drawing/Panel';
import { cut, wrap } from '../drawing/text';
import { ACCENT, BAD, BLACK, FAINT, GOOD, INFO, KEY_CAP, PANEL, TEXT } from '../drawing/theme';
import { colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import type { FieldScene, Scene } from './Scene';

const MOST_MESSAGE_ROWS = 6;
const FLAGS = { objective: ['X', KEY_CAP], bonus: ['+', GOOD], wreck: ['?', INFO] } as const;
const AREA = colour(0x4a3a10, 58, 'yellow');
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

/** A flag on each place that the mission names, or on the edge of the view nearest to it. */
export function drawFlag(canvas: Canvas, scene: FieldScene): void {
  const { x, y, width, height } = canvas.shown;
  for (const { at, sort, area } of scene.view.mission?.flags ?? []) {
    const [flagX, flagY] = at;
    const [glyph, paper] = FLAGS[sort];
    const isEdge = (column: number, row: number) => area && distanceSquared(grown(area, -1), cellArea(column, row)) > 0;
    if (area) canvas.eachCell(area, (column, row) => isEdge(column, row) && canvas.tint(column, row, AREA));
    const arrow = flagX < x ? '←' : flagX >= x + width ? '→' : flagY < y ? '↑' : flagY >= y + height ? '↓' : ' ';
    canvas.cell(clamp(flagX, x, x + width - 1), clamp(flagY, y, y + height - 1), glyph + arrow, BLACK, paper);
  }
}
