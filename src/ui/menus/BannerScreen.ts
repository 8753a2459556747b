import { keyCap } from '../drawing/keyCaps';
import { cut, widthOf, wrap } from '../drawing/text';
import { FAINT } from '../drawing/theme';
import type { Screen, ScreenStack } from '../Screen';
import type { Colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { drawBanner } from './banner';
import { Menu, type MenuItem } from './Menu';
import { MenuDraw } from './MenuDraw';

export type Line = readonly [text: string, ink: Colour];

const ROWS_ROUND_THE_LINES = 12;

/** A word in large letters, some lines under it, and a row of buttons: how a mode begins and ends. */
export class BannerScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    app: ScreenStack,
    private readonly word: string,
    private readonly shades: readonly Colour[],
    /** Given how many there is room for. */
    private readonly lines: (rows: number) => readonly Line[],
    items: readonly MenuItem[],
  ) {
    this.menu = new Menu(items, () => app.pop());
  }

  onKey(key: Key): void {
    this.menu.onKeyInRow(key);
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const rows = frame.height - ROWS_ROUND_THE_LINES;
    const lines = this.lines(rows)
      .flatMap(([text, ink]) =>
        (widthOf(text) < frame.width ? [text] : wrap(text, frame.width - 2)).map((row): Line => [row, ink]),
      )
      .slice(0, rows);
    draw.background();
    let y = drawBanner(frame, 1 + ((rows - lines.length) >> 1), this.word, this.shades);
    for (const [text, ink] of lines) draw.centred(y++, text, ink);
    draw.buttons(y + 1, this.menu);
    draw.centred(y + 3, cut(this.menu.current.hint ?? '', frame.width - 2), FAINT);
    draw.footer([{ name: '←→', label: 'choose' }, keyCap('ENTER', 'go'), keyCap('ESCAPE', 'back')], this);
  }
}
