import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { widthOf, wrap } from '../drawing/text';
import { FAINT } from '../drawing/theme';
import type { Screen, ScreenStack } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Menu, type MenuItem } from './Menu';
import { MenuDraw } from './MenuDraw';

const WIDEST_TEXT = 64;
const MOST_TEXT_ROWS = 12;

/** A small menu over another screen, which waits meanwhile. Esc closes it. */
export class Dialog implements Screen {
  readonly isOverlay = true;
  private readonly menu: Menu;

  constructor(
    app: ScreenStack,
    private readonly title: string,
    items: readonly MenuItem[],
    /** Shown above the items. */
    private readonly text = '',
  ) {
    this.menu = new Menu(items, () => app.pop());
  }

  onKey(key: Key): void {
    this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const { items } = this.menu;
    const draw = new MenuDraw(frame);
    const widest = Math.max(
      26,
      Math.min(WIDEST_TEXT, widthOf(this.text)),
      widthOf(this.title) + 2,
      ...items.map(({ label, value }) => widthOf(label) + (value ? 32 : 4)),
    );
    // The sheet also hides the keys of the screen behind, which do not work meanwhile.
    new Panel(frame, draw.sheet(2)).paragraph(this.menu.current.hint ?? '', FAINT);
    draw.footer([CHOOSE_CAP, keyCap('ENTER', 'go'), keyCap('ESCAPE', 'back')], this);
    const width = Math.min(widest, frame.width - 6);
    const textRows = this.text === '' ? 0 : Math.min(wrap(this.text, width).length + 1, MOST_TEXT_ROWS);
    const box = draw.window(this.title, width, Math.min(textRows + items.length, frame.height - 6));
    new Panel(frame, { ...box, height: textRows }).paragraph(this.text);
    draw.list({ ...box, y: box.y + textRows, height: box.height - textRows }, this.menu);
  }
}

export const backItem = (app: ScreenStack, label = 'Go back'): MenuItem => ({ label, choose: () => app.pop() });

export const notice = (app: ScreenStack, title: string, text: string): Dialog =>
  new Dialog(app, title, [backItem(app)], text);

export const confirm = (app: ScreenStack, question: string, label: string, choose: () => void, text?: string): void =>
  app.push(new Dialog(app, question, [backItem(app), { label, choose }], text));
