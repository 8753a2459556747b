import { widthOf } from '../../content/text';
import { cycled } from '../../control/cycled';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { App } from '../App';
import { CHOOSE_CAP, type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { BLACK, FAINT, KEY_CAP, TEXT } from '../drawing/theme';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Menu, type MenuItem } from './Menu';
import { MenuDraw } from './MenuDraw';
import { SEARCH_KEY, SEARCH_PROMPT, type Searchable, searched } from './searched';
import { TextField } from './TextField';

export interface Pick extends MenuItem, Searchable {
  /** Left and right show one group at a time. */
  readonly group?: string;
  describe(panel: Panel): void;
}

interface PickerOptions {
  readonly width?: number;
  readonly enterLabel?: string;
  /** For keys that its owner answers. */
  readonly caps?: readonly KeyCap[];
  /** Stands over the items' values. */
  readonly columns?: string;
  /** Returns whether it has taken a paste, which is then not searched for. */
  onPaste?(text: string): boolean;
}

const ALL = 'All';
/** How many items each key skips. */
const PAGE_KEYS: Readonly<Record<Key, number>> = { CTRL_P: -10, PAGE_UP: -10, CTRL_N: 10, PAGE_DOWN: 10 };

/** A long list with the highlighted item described beside it. Typing narrows it down. */
export class Picker implements Screen {
  private readonly search = new TextField();
  private readonly menu: Menu;
  private items: readonly Pick[] = [];
  private shown: readonly Pick[] = [];
  private version: unknown = undefined;
  private group = ALL;

  constructor(
    app: App,
    private readonly title: string | (() => string),
    private readonly makeItems: () => readonly Pick[],
    /** The items are made again whenever this gives something new. */
    private readonly versionOf: () => unknown = () => 0,
    private readonly options: PickerOptions = {},
  ) {
    this.menu = new Menu([], () => app.pop());
    this.refresh();
  }

  onKey(key: Key): void {
    this.refresh();
    const { menu, shown, groups } = this;
    if (groups.length > 1 && (key === 'LEFT' || key === 'RIGHT'))
      this.filter(cycled(groups, this.group, key === 'LEFT' ? -1 : 1));
    else if (this.search.onKey(key)) this.filter();
    else if (key in PAGE_KEYS) menu.index = clamp(menu.index + PAGE_KEYS[key], 0, shown.length - 1);
    else if (shown.length > 0 || key === 'ESCAPE') menu.onKey(key);
  }

  onPaste(text: string): void {
    if (this.options.onPaste?.(text)) return;
    this.search.insert(text);
    this.filter();
  }

  get current(): Pick | undefined {
    return this.shown[this.menu.index];
  }

  highlight(pick: Pick | undefined): void {
    this.menu.index = Math.max(0, this.shown.indexOf(pick as Pick));
  }

  /** `owner` is given the keys that are clicked. */
  draw(frame: Frame, owner: Screen = this): void {
    this.refresh();
    const { title, groups, shown, menu } = this;
    const { width = 36, enterLabel = 'go', columns = '', caps = [] } = this.options;
    const draw = new MenuDraw(frame);
    let box = draw.page(typeof title === 'string' ? title : title(), 110);
    if (groups.length > 1) {
      this.drawGroups(frame, box);
      box = { ...box, y: box.y + 2, height: box.height - 2 };
    }
    this.search.draw(frame, { ...box, width, height: 1 }, SEARCH_PROMPT);
    const note = columns || (shown.length > box.height - 2 ? `${menu.index + 1} of ${shown.length} ` : '');
    frame.text(box.x + width - widthOf(note), box.y + 1, note, FAINT);
    draw.list({ ...box, y: box.y + 2, width, height: box.height - 2 }, menu);
    if (shown.length === 0)
      frame.text(box.x + 2, box.y + 2, this.items.length > 0 ? 'Nothing matches' : 'There are none yet', FAINT);
    this.current?.describe(new Panel(frame, { ...box, x: box.x + width + 2, width: box.width - width - 2 }));
    const groupCaps = groups.length > 1 ? [{ name: '←→', label: 'group' }] : [];
    draw.footer([CHOOSE_CAP, ...groupCaps, keyCap('ENTER', enterLabel), ...caps, keyCap('ESCAPE', 'back')], owner);
  }

  private get groups(): string[] {
    return [ALL, ...new Set(this.items.flatMap(({ group }) => group ?? []))];
  }

  private drawGroups(frame: Frame, { x, y }: Area): void {
    for (const group of this.groups) {
      frame.onClick({ x, y, width: widthOf(group) + 2, height: 1 }, () => this.filter(group));
      x = group === this.group ? frame.text(x, y, ` ${group} `, BLACK, KEY_CAP) : frame.text(x, y, ` ${group} `, TEXT);
    }
  }

  private refresh(): void {
    if (this.versionOf() === this.version) return;
    this.version = this.versionOf();
    this.items = this.makeItems();
    const { current } = this;
    this.filter();
    this.highlight(this.shown.find(({ label }) => label === current?.label));
  }

  private filter(group = ALL): void {
    this.group = group;
    this.shown = searched(
      this.items.filter((item) => group === ALL || item.group === group),
      this.search.text,
    );
    this.menu.items = this.shown;
    this.menu.index = 0;
  }
}

/** Opens a search of a list at the search key, or at a letter that the list has no use for. Returns whether it did. */
export function searchList(
  app: App,
  title: string,
  items: readonly Searchable[],
  key: Key,
  goTo: (index: number) => void,
): boolean {
  if (key !== SEARCH_KEY && !/^[\p{L}\p{N}]$/u.test(key)) return false;
  const picks = items.map(({ label, tags, hint = '' }, index) => ({
    label,
    tags,
    hint,
    describe: (panel: Panel) => panel.paragraph(hint, FAINT),
    choose: () => {
      app.pop();
      goTo(index);
    },
  }));
  const picker = new Picker(app, title, () => picks, undefined, { width: 50 });
  if (key !== SEARCH_KEY) picker.onKey(key);
  app.push(picker);
  return true;
}

export const searchMenu = (app: App, title: string, menu: Menu, key: Key): boolean =>
  searchList(app, title, menu.items, key, (index) => {
    menu.index = index;
  });
