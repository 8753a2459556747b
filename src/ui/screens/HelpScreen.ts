import type { KeyMap } from '../../control/KeyMap';
import { keyName } from '../../control/keyNames';
import { ACTION_NAMES, ACTIONS, ARROWS, type KeyAction } from '../../control/keys';
import { SHARED_DIGITS, SHARED_KEYS } from '../../control/sharedKeyboard';
import type { App } from '../App';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, padded } from '../drawing/text';
import { ACCENT, TEXT } from '../drawing/theme';
import type { HelpPage } from '../match/MatchView';
import { drawSections, type Sections } from '../menus/Manual';
import { MenuDraw } from '../menus/MenuDraw';
import { searchList } from '../menus/Picker';
import { SEARCH_KEY } from '../menus/searched';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

const KEY_COLUMN = 8;
const TURN_KEYS = ['TAB', 'LEFT', 'RIGHT', 'UP', 'DOWN', 'PAGE_UP', 'PAGE_DOWN'];

const RULES: Sections = [
  ['The aim', 'Destroy every enemy HQ, depot and factory, and keep one of your own.'],
  [
    'Ore',
    'Workers harvest by themselves. {building} picks your HQ and {build} lists what it makes: get about ten workers. Fields run out, so build a depot by a new one in time.',
  ],
  [
    'Building',
    '{worker} picks a worker and {build} lists buildings. Choose one, put it down with the arrows, and press {order}. A factory makes an army quickly; a lab unlocks more of it.',
  ],
  [
    'Fighting',
    '{army} picks your army. Move the cursor, and {attackMove} sends it there, fighting on the way. {enemy} jumps to the enemy, and {alert} to the last alert.',
  ],
  [
    'Counters',
    'Armour beats rapid fire, splash beats swarms, and fast units dodge slow shells. Rock blocks sight and fire. Forest slows and hides. Few guns can hit aircraft.',
  ],
];

export class HelpScreen implements Screen {
  /** On a small screen the keys take more than one sheet. */
  private sheet = 0;
  private sheets = 1;

  constructor(
    private readonly app: App,
    private page: HelpPage,
    /** Two are at the keyboard. */
    private readonly isShared = false,
  ) {}

  onKey(key: Key): void {
    if (key === SEARCH_KEY && this.isSearchable) {
      const items = keyRows(this.app.keys).map(([name, does]) => ({ label: padded(name, KEY_COLUMN) + does }));
      searchList(this.app, 'Keys', items, key, () => {});
    } else if (!TURN_KEYS.includes(key)) this.app.pop();
    else if (this.hasMoreKeys) this.sheet++;
    else [this.page, this.sheet] = [this.page === 'keys' ? 'rules' : 'keys', 0];
  }

  private get isSearchable(): boolean {
    return this.page === 'keys' && !this.isShared;
  }

  private get hasMoreKeys(): boolean {
    return this.page === 'keys' && this.sheet + 1 < this.sheets;
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const panel = new Panel(frame, draw.page(this.page === 'keys' ? 'Keys' : 'How to play', 100));
    if (this.page === 'keys' && this.isShared) drawSharedKeys(panel);
    else if (this.page === 'keys') this.drawKeys(panel);
    else drawSections(panel, RULES, this.app.keys);
    const next = this.hasMoreKeys ? 'more keys' : this.page === 'keys' ? 'how to play' : 'keys';
    const search = this.isSearchable ? [keyCap(SEARCH_KEY, 'search')] : [];
    draw.footer([keyCap('TAB', next), ...search, keyCap('ESCAPE', 'back')], this);
  }

  private drawKeys({ frame, box }: Panel): void {
    const rows = keyRows(this.app.keys);
    const height = Math.min(box.height, Math.ceil(rows.length / 2));
    this.sheets = Math.ceil(rows.length / (2 * height));
    this.sheet = Math.min(this.sheet, this.sheets - 1);
    const width = box.width >> 1;
    rows.slice(this.sheet * 2 * height, (this.sheet + 1) * 2 * height).forEach(([name, does], index) => {
      const [x, y] = [box.x + (index < height ? 0 : width), box.y + (index % height)];
      const end = frame.text(x, y, padded(name, KEY_COLUMN - 1), ACCENT) + 1;
      frame.text(end, y, cut(does, x + width - end), TEXT);
    });
  }
}

/** Each is a key's name and what it does. */
function keyRows(keys: KeyMap): string[][] {
  const arrows = (actions: KeyAction[], usual: string, does: string) =>
    actions.some((action) => keys.keysOf(action).join() !== ACTIONS[action].keys.join())
      ? [[actions.map((action) => keys.nameOf(action)).join(''), does]]
      : [[usual, does]];
  return [
    ...arrows(['left', 'up', 'down', 'right'], '←↑↓→', 'cursor; faster when held'),
    ...arrows(['farLeft', 'farUp', 'farDown', 'farRight'], 'JIKL', 'cursor by 5; or Shift+←↑↓→'),
    ['0-9', 'select a group; again: go'],
    ...ACTION_NAMES.filter((action) => !ARROWS[action]).map((action) => [
      keys.nameOf(action),
      [ACTIONS[action].does, ...keys.keysOf(action).slice(1).map(keyName)].join('; or '),
    ]),
  ];
}

function drawSharedKeys(panel: Panel): void {
  const row = (left: string, right: string, does: string) => panel.line(left.padEnd(8) + right.padEnd(8) + does);
  panel.line('Left    Right   Tap, and do not hold. Esc is the menu, and p pauses.', ACCENT);
  row('wasd', '↑←↓→', 'cursor; quick taps go further');
  row(...SHARED_DIGITS, 'select a group; again: go');
  for (const [action, [left, right]] of Object.entries(SHARED_KEYS) as [KeyAction, readonly string[]][])
    if (!ARROWS[action])
      row(
        keyName(left),
        keyName(right),
        action === 'back' ? 'cancel; or more orders, such as a line' : ACTIONS[action].does,
      );
}
