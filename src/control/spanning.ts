/** Orders that need a line, an area or a route. */

import type { Point } from '../sim/map/Area';
import { stepsBetween } from '../sim/map/spans';
import { clamp } from '../sim/measures';
import type { Controls } from './Controls';
import type { KeyAction } from './keys';
import type { PlayerData } from './PlayerData';
import type { Prompt, SpanPrompt } from './Prompt';

/** An area that is not stretched reaches this far round the cursor. */
const AREA_RADIUS = 5;

/** The ends of the line, or the corners of the area. */
export function spanOf({ point, view: { map } }: PlayerData, { type, anchor }: SpanPrompt): [Point, Point] {
  if (type === 'line' || stepsBetween(anchor, point) > 0) return [anchor, point];
  const corner = (by: number): Point => [
    clamp(point[0] + by, 0, map.width - 1),
    clamp(point[1] + by, 0, map.height - 1),
  ];
  return [corner(-AREA_RADIUS), corner(AREA_RADIUS)];
}

export function giveSpan(
  { data, controller }: Controls,
  prompt: SpanPrompt,
  queue: boolean,
  type = prompt.offer.intention.type,
): void {
  const [at, to] = spanOf(data, prompt);
  controller.send({ ...prompt.offer.intention, type, at, to, queue });
  data.prompt = undefined;
}

/** Returns false if the key is not one of the prompt's. */
export function answerSpan(controls: Controls, prompt: SpanPrompt, action: KeyAction | undefined): boolean {
  const isAttack = prompt.type === 'line' && (action === 'attackMove' || action === 'queueAttackMove');
  const isPlain = ['order', 'select', 'move', 'queueMove', prompt.offer.action].includes(action ?? '');
  if (isAttack || isPlain)
    giveSpan(
      controls,
      prompt,
      action === 'queueMove' || action === 'queueAttackMove',
      isAttack ? 'attackLine' : undefined,
    );
  return isAttack || isPlain;
}

/** The units set out with the first. */
export function addToRoute(
  { data, controller }: Controls,
  { units, points }: Extract<Prompt, { type: 'route' }>,
): void {
  if (points.push(data.point) === 1) controller.order('stop', units, {});
  controller.order('patrolVia', units, { at: data.point });
}
