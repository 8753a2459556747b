import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import { drawKeyCaps, type KeyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, widthOf } from '../drawing/text';
import { ACCENT, BAD, BAR, BLACK, BRIGHT, FAINT, HIGHLIGHT, KEY_CAP, NIGHT, PANEL, TEXT } from '../drawing/theme';
import type { Screen } from '../Screen';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import type { Menu } from './Menu';

const NOTE_ROWS = 3;

/** Draws the parts that screens outside a match are made of. */
export class MenuDraw {
  constructor(private readonly frame: Frame) {}

  background(): void {
    this.frame.fill(this.frame, NIGHT);
  }

  /** A titled screen. Returns the room between its title and its footer. */
  page(title: string, widest: number): Area {
    const { frame } = this;
    this.background();
    frame.fill({ x: 0, y: 0, width: frame.width, height: 1 }, BAR);
    frame.text(frame.text(1, 0, 'COGFRONT', ACCENT) + 3, 0, title, TEXT);
    const width = Math.min(widest, frame.width - 2);
    return { x: (frame.width - width) >> 1, y: 2, width, height: frame.height - 4 };
  }

  centred(y: number, text: string, ink: Colour): void {
    this.frame.text((this.frame.width - widthOf(text)) >> 1, y, text, ink);
  }

  footer(caps: readonly KeyCap[], screen: Screen): void {
    const { frame } = this;
    const box = { x: 0, y: frame.height - 1, width: frame.width, height: 1 };
    frame.fill(box, NIGHT);
    drawKeyCaps(frame, { ...box, x: 1, width: box.width - 2 }, caps, (key) => screen.onKey(key));
  }

  /** Covers the foot of the screen, above the footer. Returns the room inside. */
  sheet(rows: number): Area {
    const { frame } = this;
    const box = { x: 0, y: frame.height - 1 - rows, width: frame.width, height: rows };
    frame.fill(box, PANEL);
    return { ...box, x: 1, width: box.width - 2 };
  }

  /** A framed box in the middle of the screen. Returns the room inside. */
  window(title: string, width: number, height: number): Area {
    const { frame } = this;
    const [x, y] = [(frame.width - width - 4) >> 1, (frame.height - height - 4) >> 1];
    frame.fill({ x, y, width: width + 4, height: height + 4 }, PANEL);
    frame.text(x, y, `╭${'─'.repeat(width + 2)}╮`, ACCENT);
    for (let row = 1; row < height + 3; row++)
      for (const column of [x, x + width + 3]) frame.text(column, y + row, '│', ACCENT);
    frame.text(x, y + height + 3, `╰${'─'.repeat(width + 2)}╯`, ACCENT);
    this.centred(y, ` ${cut(title, width - 2)} `, BRIGHT);
    return { x: x + 2, y: y + 2, width, height };
  }

  /** One item a row, scrolled to keep the highlighted one in sight. */
  list(box: Area, menu: Menu): void {
    const { frame } = this;
    const first = clamp(menu.index - (box.height >> 1), 0, Math.max(0, menu.items.length - box.height));
    menu.items.slice(first, first + box.height).forEach((item, offset) => {
      const row = { ...box, y: box.y + offset, height: 1 };
      const isCurrent = item === menu.current;
      if (isCurrent) frame.fill(row, HIGHLIGHT);
      frame.text(row.x, row.y, isCurrent ? '▸' : ' ', ACCENT);
      const value = item.value && cut(item.value(), Math.max(box.width >> 1, box.width - widthOf(item.label) - 8));
      const shown = value === undefined ? '' : item.change ? `◂ ${value} ▸ ` : `${value} `;
      const ink = item.ink?.() ?? (isCurrent ? BRIGHT : TEXT);
      frame.text(row.x + 2, row.y, cut(item.label, box.width - widthOf(shown) - 3), ink);
      const valueX = row.x + row.width - widthOf(shown);
      frame.text(valueX, row.y, shown, isCurrent ? ACCENT : FAINT);
      const arrowAt = (x: number) => (Math.abs(x - valueX) <= 1 ? -1 : x >= row.x + row.width - 3 ? 1 : undefined);
      frame.onRow(
        row,
        (isRightButton, x) => isRightButton || menu.activate(first + offset, item.change && arrowAt(x)),
        (by) => menu.onKey(by < 0 ? 'UP' : 'DOWN'),
      );
    });
  }

  /** A list over a note: the fault if there is one, or else the highlighted item's hint. */
  listWithNote(box: Area, menu: Menu, fault = ''): void {
    const height = box.height - NOTE_ROWS;
    this.list({ ...box, height }, menu);
    const note = new Panel(this.frame, { ...box, y: box.y + height + 1, height: NOTE_ROWS });
    note.paragraph(fault || (menu.current.hint ?? ''), fault ? BAD : FAINT);
  }

  /** All items side by side. */
  buttons(y: number, menu: Menu): void {
    const { frame } = this;
    let x = (frame.width - menu.items.reduce((width, { label }) => width + widthOf(label) + 6, -2)) >> 1;
    menu.items.forEach((item, index) => {
      const isCurrent = item === menu.current;
      frame.onClick({ x, y, width: widthOf(item.label) + 4, height: 1 }, () => menu.activate(index));
      x = frame.text(x, y, `  ${item.label}  `, isCurrent ? BLACK : TEXT, isCurrent ? KEY_CAP : BAR) + 2;
    });
  }
}
