import { widthOf } from '../../content/text';
import { cycled } from '../../control/cycled';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { App } from '../App';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { BLACK, FAINT, KEY_CAP, TEXT } from '../drawing/theme';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { Menu, type MenuItem } from './Menu';
import { MenuDraw } from './MenuDraw';
import { TextField } from './TextField';

export interface Pick extends MenuItem {
  /** More words by which it can be found. */
  readonly tags?: string;
  /** Left and right show one group at a time. */
  readonly group?: string;
  describe(panel: Panel): void;
}

interface PickerOptions {
  readonly width?: number;
  readonly enterLabel?: string;
  /** Stands over the items' values. */
  readonly columns?: string;
  /** Returns whether it has taken a paste, which is then not searched for. */
  onPaste?(text: string): boolean;
}

const ALL = 'All';
/** How many items each key skips. */
const PAGE_KEYS: Readonly<Record<Key, number>> = { CTRL_P: -10, PAGE_UP: -10, CTRL_N: 10, PAGE_DOWN: 10 };

/** Case, accents and what stands between words make no difference to a search, and "tier 2" is one word. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/\btier (?=\d)/g, 'tier')
    .trim();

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

  highlight(pick: Pick | undefined): void {
    this.menu.index = Math.max(0, this.shown.indexOf(pick as Pick));
  }

  draw(frame: Frame): void {
    this.refresh();
    const { title, groups, shown, menu } = this;
    const { width = 36, enterLabel = 'go', columns = '' } = this.options;
    const draw = new MenuDraw(frame);
    let box = draw.page(typeof title === 'string' ? title : title(), 110);
    if (groups.length > 1) {
      this.drawGroups(frame, box);
      box = { ...box, y: box.y + 2, height: box.height - 2 };
    }
    this.search.draw(frame, { ...box, width, height: 1 });
    if (this.search.text === '') frame.text(box.x + 2, box.y, 'type to search', FAINT);
    const note = columns || (shown.length > box.height - 2 ? `${menu.index + 1} of ${shown.length} ` : '');
    frame.text(box.x + width - widthOf(note), box.y + 1, note, FAINT);
    draw.list({ ...box, y: box.y + 2, width, height: box.height - 2 }, menu);
    if (shown.length === 0) frame.text(box.x + 2, box.y + 2, 'Nothing matches', FAINT);
    shown[menu.index]?.describe(new Panel(frame, { ...box, x: box.x + width + 2, width: box.width - width - 2 }));
    const groupCaps = groups.length > 1 ? [{ name: '←→', label: 'group' }] : [];
    draw.footer([CHOOSE_CAP, ...groupCaps, keyCap('ENTER', enterLabel), keyCap('ESCAPE', 'back')], this);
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
    this.filter();
  }

  /** Each word must be in an item's name, or begin one of its other words. Names come first, and descriptions last. */
  private filter(group = ALL): void {
    const wanted = plain(this.search.text);
    const matches = ({ label, tags = '', hint = '' }: Pick) =>
      wanted
        .split(' ')
        .every((word) => plain(label).includes(word) || ` ${plain(`${tags} ${hint}`)}`.includes(` ${word}`));
    const rank = (item: Pick) => {
      const name = plain(item.label);
      return [
        name === wanted,
        name.startsWith(wanted),
        name.includes(wanted),
        matches({ ...item, hint: '' }),
        true,
      ].indexOf(true);
    };
    this.group = group;
    this.shown = this.items
      .filter((item) => (group === ALL || item.group === group) && matches(item))
      .sort((a, b) => rank(a) - rank(b));
    this.menu.items = this.shown;
    this.menu.index = 0;
  }
}

/** For a menu that has no other use for letters: one of them opens a search of its items. Returns whether it did. */
export function searchMenu(app: App, title: string, menu: Menu, key: Key): boolean {
  if (!/^[\p{L}\p{N}]$/u.test(key)) return false;
  const picks = menu.items.map(({ label, hint = '' }, index) => ({
    label,
    hint,
    describe: (panel: Panel) => panel.paragraph(hint, FAINT),
    choose: () => {
      app.pop();
      menu.index = index;
    },
  }));
  const picker = new Picker(app, title, () => picks, undefined, { width: 50 });
  picker.onKey(key);
  app.push(picker);
  return true;
}
