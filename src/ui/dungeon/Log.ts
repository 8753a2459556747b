import type { Area } from '../../sim/map/Area';
import { wrap } from '../drawing/text';
import { FAINT } from '../drawing/theme';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';

const TURNS_KEPT = 200;

/** What has happened, a paragraph for each of the player's moves. Only the latest is bright. */
export class Log {
  private paragraphs: { text: string; ink: Colour }[] = [];
  private freshCount = 0;

  add(text: string, ink: Colour): void {
    const last = this.paragraphs.at(-1);
    if (last && this.freshCount > 0 && last.ink === ink) last.text += ` ${text}`;
    else this.paragraphs = [...this.paragraphs.slice(1 - TURNS_KEPT), { text, ink }];
    this.freshCount += Number(this.paragraphs.at(-1) !== last);
  }

  /** A key that is pressed again to no purpose does not fill the log. */
  addOnce(text: string, ink: Colour): void {
    if (this.paragraphs.at(-1)?.text.endsWith(text)) this.freshCount ||= 1;
    else this.add(text, ink);
  }

  /** The player has moved again. */
  turnPage(): void {
    this.freshCount = 0;
  }

  draw(frame: Frame, { x, y, width, height }: Area): void {
    const shown = this.paragraphs.slice(-height);
    const rows = shown.flatMap(({ text, ink }, index) =>
      wrap(text, width).map((row) => ({ row, ink: index >= shown.length - this.freshCount ? ink : FAINT })),
    );
    for (const [index, { row, ink }] of rows.slice(-height).entries()) frame.text(x, y + index, row, ink);
  }
}
