import { version } from '../../../package.json';
import type { Mods } from '../../content/Mods';
import type { App } from '../App';
import { drawBanner } from '../menus/banner';
import { drawFrieze } from '../menus/frieze';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import { colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { cut } from '../text';
import { ACCENT, FAINT, WARNING } from '../theme';

const BRASS = [
  colour(0xffe08a, 222, 'brightYellow'),
  colour(0xffc94d, 221, 'brightYellow'),
  ACCENT,
  colour(0xf08c00, 208, 'yellow'),
  colour(0xcc6a00, 166, 'yellow'),
];

/** The first screen. Everything behind it is loaded on demand, so that it comes up at once. */
export class MainMenu implements Screen {
  /** Files that were left out. */
  private complaints: readonly string[] = [];
  private readonly menu: Menu;
  private mods: Promise<Mods> | undefined = undefined;

  constructor(
    private readonly app: App,
    private readonly loadMods: () => Promise<Mods>,
  ) {
    this.menu = new Menu([
      {
        label: 'Skirmish',
        hint: 'Build a base and fight the AI',
        choose: () =>
          app.open(async () => new (await import('./SetupScreen')).SetupScreen(app, await this.load(), 'crossing')),
      },
      {
        label: 'Big battle',
        hint: 'Command five thousand machines against as many',
        choose: () =>
          app.open(async () => new (await import('./SetupScreen')).SetupScreen(app, await this.load(), 'armageddon')),
      },
      {
        label: 'How to play',
        hint: 'The rules and the keys',
        choose: () => app.open(async () => new (await import('./HelpScreen')).HelpScreen(app, 'rules')),
      },
      { label: 'Quit', choose: () => app.quit() },
    ]);
  }

  load(): Promise<Mods> {
    this.mods ??= this.loadMods().then((mods) => {
      this.complaints = mods.complaints();
      this.app.redraw();
      return mods;
    });
    return this.mods;
  }

  onKey(key: Key): void {
    if (key === 'q') this.app.quit();
    else this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const { menu, complaints } = this;
    draw.background();
    const friezeRows = frame.height >= 32 ? 7 : 4;
    const top = Math.max(1, (frame.height - friezeRows - menu.items.length - 12) >> 1);
    const y = drawBanner(frame, top, 'Cogfront', BRASS);
    draw.centred(y, 'Cogfront: design the machines that you command', FAINT);
    draw.list({ x: (frame.width - 24) >> 1, y: y + 2, width: 24, height: menu.items.length }, menu);
    const below = y + 3 + menu.items.length;
    draw.centred(below, menu.current.hint ?? '', FAINT);
    drawFrieze(frame, { x: 0, y: frame.height - 1 - friezeRows, width: frame.width, height: friezeRows });
    if (complaints.length > 0) {
      draw.centred(below + 1, cut(complaints[0], frame.width - 2), WARNING);
      draw.centred(below + 2, `${complaints.length} broken and left out; "cogfront check" says more`, WARNING);
    }
    draw.footer(
      [
        { name: '↑↓', label: 'choose' },
        { name: 'Enter', key: 'ENTER', label: 'go' },
        { name: 'q', key: 'q', label: 'quit', isQuiet: true },
      ],
      this,
    );
    frame.text(frame.width - version.length - 1, frame.height - 1, version, FAINT);
  }
}
