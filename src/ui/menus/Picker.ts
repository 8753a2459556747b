import { clamp } from '../../sim/measures';
import type { App } from '../App';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { FAINT } from '../drawing/theme';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Menu, type MenuItem } from './Menu';
import { MenuDraw } from './MenuDraw';
import { TextField } from './TextField';

export interface Pick extends MenuItem {
  /** More words by which it can be found. */
  readonly tags?: string;
  describe(panel: Panel): void;
}

const LIST_WIDTH = 36;
/** How many items each key skips. */
const PAGE_KEYS: Readonly<Record<Key, number>> = { CTRL_P: -10, PAGE_UP: -10, CTRL_N: 10, PAGE_DOWN: 10 };

/** A long list with the highlighted item described beside it. Typing narrows it down. */
export class Picker implements Screen {
  private readonly search = new TextField();
  private readonly menu: Menu;
  private items: readonly Pick[] = [];
  private shown: readonly Pick[] = [];
  private version: unknown = undefined;

  constructor(
    app: App,
    private readonly title: string,
    private readonly makeItems: () => readonly Pick[],
    /** The items are made again whenever this gives something new. */
    private readonly versionOf: () => unknown = () => 0,
  ) {
    this.menu = new Menu([], () => app.pop());
    this.refresh();
  }

  onKey(key: Key): void {
    const { menu, shown } = this;
    if (this.search.onKey(key)) this.filter();
    else if (key in PAGE_KEYS) menu.index = clamp(menu.index + PAGE_KEYS[key], 0, shown.length - 1);
    else if (shown.length > 0 || key === 'ESCAPE') menu.onKey(key);
  }

  onPaste(text: string): void {
    this.search.insert(text);
    this.filter();
  }

  draw(frame: Frame): void {
    this.refresh();
    const draw = new MenuDraw(frame);
    const box = draw.page(this.title, 110);
    this.search.draw(frame, { ...box, width: LIST_WIDTH, height: 1 });
    if (this.search.text === '') frame.text(box.x + 2, box.y, 'type to search', FAINT);
    draw.list({ ...box, y: box.y + 2, width: LIST_WIDTH, height: box.height - 2 }, this.menu);
    if (this.shown.length === 0) frame.text(box.x + 2, box.y + 2, 'Nothing matches', FAINT);
    this.shown[this.menu.index]?.describe(
      new Panel(frame, { ...box, x: box.x + LIST_WIDTH + 2, width: box.width - LIST_WIDTH - 2 }),
    );
    draw.footer([CHOOSE_CAP, keyCap('ENTER', 'go'), keyCap('ESCAPE', 'back')], this);
  }

  private refresh(): void {
    if (this.versionOf() === this.version) return;
    this.version = this.versionOf();
    this.items = this.makeItems();
    this.filter();
  }

  /** Names that start with the search come first. */
  private filter(): void {
    const wanted = this.search.text.trim().toLowerCase();
    const rank = ({ label }: Pick) =>
      label.toLowerCase() === wanted ? 0 : label.toLowerCase().startsWith(wanted) ? 1 : 2;
    this.shown = this.items
      .filter(({ label, tags }) => `${label} ${tags}`.toLowerCase().includes(wanted))
      .sort((a, b) => rank(a) - rank(b));
    this.menu.items = this.shown;
    this.menu.index = 0;
  }
}
