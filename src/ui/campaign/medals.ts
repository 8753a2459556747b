import type { Library } from '../../content/Library';
import type { MapDefinition } from '../../content/maps/MapDefinition';
import { DIFFICULTIES } from '../../content/maps/Mission';
import { clockTime, TICKS_PER_SECOND } from '../../sim/measures';
import type { Medals } from '../../storage/Campaign';
import type { Panel } from '../drawing/Panel';
import { wrap } from '../drawing/text';
import { FAINT, GOLD, RULE, TEXT } from '../drawing/theme';
import { type Colour, colour } from '../terminal/Colour';

/** By the difficulty at which it was won, from 1. */
const METALS = [RULE, colour(0xd08a4e, 173, 'red'), colour(0xdde3ea, 254, 'brightWhite'), GOLD];

export const medalInk = (level = 0): Colour => METALS[level];

/** A line for each medal that the mission offers. */
export function drawMedals(panel: Panel, { par, bonuses = [] }: MapDefinition, medals: Partial<Medals> = {}): void {
  const rows = [
    ['Win', medals.victory],
    ...(par ? [[`Win within ${clockTime(par * TICKS_PER_SECOND)}`, medals.speed] as const] : []),
    ...(bonuses.length > 0
      ? [[bonuses.length > 1 ? 'Win every bonus' : 'Win the bonus', medals.bonuses] as const]
      : []),
  ] as const;
  for (const [label, level] of rows)
    panel.line(`${level ? '★' : '☆'} ${label}`, level ? medalInk(level) : FAINT, level ? DIFFICULTIES[level - 1] : '');
}

export const moduleNames = (library: Library, ids: readonly string[]): string =>
  ids.map((id) => library.modules.working(id)?.definition.name ?? id).join(', ');

/** Paragraphs have an empty line between them if there is room. */
export function drawStory(panel: Panel, story: string, ink = TEXT): void {
  const paragraphs = story.split(/\n+/).filter((paragraph) => paragraph.trim() !== '');
  const rows = paragraphs.flatMap((paragraph) => wrap(paragraph, panel.box.width)).length;
  const hasRoom = rows + paragraphs.length - 1 <= panel.rowsLeft;
  paragraphs.forEach((paragraph, index) => {
    if (index > 0 && hasRoom) panel.gap();
    panel.paragraph(paragraph, ink);
  });
}
