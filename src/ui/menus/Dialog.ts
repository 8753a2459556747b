import type { App } from '../App';
import { Panel } from '../Panel';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { widthOf } from '../text';
import { FAINT } from '../theme';
import { Menu, type MenuItem } from './Menu';
import { MenuDraw } from './MenuDraw';

/** A small menu over another screen, which waits meanwhile. Esc closes it. */
export class Dialog implements Screen {
  readonly isOverlay = true;
  private readonly menu: Menu;

  constructor(
    app: App,
    private readonly title: string,
    items: readonly MenuItem[],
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
      widthOf(this.title) + 2,
      ...items.map(({ label, value }) => widthOf(label) + (value ? 32 : 4)),
    );
    const hasHints = items.some(({ hint }) => hint);
    if (hasHints) new Panel(frame, draw.sheet(3)).paragraph(this.menu.current.hint ?? '', FAINT);
    draw.list(
      draw.window(this.title, Math.min(widest, frame.width - 6), Math.min(items.length, frame.height - 6)),
      this.menu,
    );
  }
}

export const notice = (app: App, title: string, text: string): Dialog =>
  new Dialog(app, title, [{ label: 'Go back', hint: text, choose: () => app.pop() }]);
