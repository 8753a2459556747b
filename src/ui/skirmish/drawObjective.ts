import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { Canvas } from '../drawing/Canvas';
import { Panel } from '../drawing/Panel';
import { wrap } from '../drawing/text';
import { ACCENT, BLACK, FAINT, KEY_CAP, PANEL } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';
import type { Scene } from './Scene';

const MOST_MESSAGE_ROWS = 6;

/** Draws the mission's message and objective across the top of `room`, and returns how many rows that took. */
export function drawObjective(frame: Frame, room: Area, { view, map, controls }: Scene): number {
  const { objective } = view;
  if (!objective) return 0;
  const message = controls.keys.fillIn(objective.message);
  const box = { ...room, height: 1 + Math.min(MOST_MESSAGE_ROWS, wrap(message, room.width - 2).length) };
  frame.fill(box, PANEL);

  const { done, needed, step } = objective;
  const panel = new Panel(frame, { ...box, x: box.x + 1, width: box.width - 2 });
  const title = `▸ ${controls.keys.fillIn(objective.text)}${needed > 1 ? ` (${done}/${needed})` : ''}`;
  panel.line(title, ACCENT, `${step + 1} of ${map.objectives?.length}`, FAINT);
  panel.prose(message);
  return box.height;
}

/** A flag on the place to reach, or on the edge of the view nearest to it. */
export function drawFlag(canvas: Canvas, scene: Scene): void {
  const reach = scene.view.objective?.reach;
  if (!reach) return;
  const { x, y, width, height } = canvas.shown;
  const [flagX, flagY] = reach;
  const arrow = flagX < x ? '←' : flagX >= x + width ? '→' : flagY < y ? '↑' : flagY >= y + height ? '↓' : ' ';
  canvas.cell(clamp(flagX, x, x + width - 1), clamp(flagY, y, y + height - 1), `X${arrow}`, BLACK, KEY_CAP);
}
