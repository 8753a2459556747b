import { version } from '../../../package.json';
import { headline } from '../../content/checking/Problem';
import { counted } from '../../sim/support/counted';
import type { Workspace } from '../../storage/Workspace';
import type { App } from '../App';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { briefly, cut } from '../drawing/text';
import { ACCENT, FAINT, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { drawBanner } from '../menus/banner';
import { drawFrieze } from '../menus/frieze';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { MODE_SCREENS } from '../modeScreens';
import type { Screen } from '../Screen';
import { colour } from '../terminal/Colour';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

const BRASS = [
  colour(0xffe08a, 222, 'brightYellow'),
  colour(0xffc94d, 221, 'brightYellow'),
  ACCENT,
  colour(0xf08c00, 208, 'yellow'),
  colour(0xcc6a00, 166, 'yellow'),
];

/** The first screen. Everything behind it is loaded on demand, so that it comes up at once. */
export class MainMenu implements Screen {
  private menu: Menu;
  private readonly first: Menu;
  /** By label, how much of each has been done. They are counted again after any other screen. */
  private tallies: Partial<Record<string, string>> = {};
  private areTalliesStale = true;
  private loading: Promise<Workspace> | undefined = undefined;
  private workspace: Workspace | undefined = undefined;

  constructor(
    private readonly app: App,
    private readonly openWorkspace: () => Promise<Workspace>,
  ) {
    const entry = (label: string, hint: string, open: (context: ScreenContext) => Promise<Screen>) => ({
      label,
      hint,
      choose: () =>
        app.open(async () => {
          const screen = await open((await import('../match/MatchScreen')).contextOf(app, await this.load()));
          this.areTalliesStale = true;
          return screen;
        }),
    });
    const [mainMode, ...otherModes] = Object.values(MODE_SCREENS).map(({ label, hint, load }) =>
      entry(label, hint, async (context) => (await load()).screens.entrance(context)),
    );
    const stored = () => import('./storedMatches');
    const online = () => import('../online/multiplayer');
    const setup = () => import('../skirmish/SetupScreen');
    const settings = () => import('./SettingsScreen');
    const help = () => import('./HelpScreen');
    const tallied = (item: MenuItem) => ({ ...item, value: () => this.tallies[item.label] ?? '' });
    const more = new Menu(
      [
        entry('How to play', 'The rules and the keys', async () => new (await help()).HelpScreen(app, 'rules')),
        entry('Settings', 'Keys, colours and glyphs', async () => new (await settings()).SettingsScreen(app)),
        entry('Saves and replays', 'Play on, or watch', async (context) =>
          (await stored()).storedMatches(context, { hostAgain: (await online()).hostAgain }),
        ),
        entry('Packs', 'Armies that play by themselves, and the hill', async (context) =>
          (await import('../packs/packList')).packList(context),
        ),
        entry('Map editor', 'Paint a map of your own', async (context) =>
          (await import('../editor/mapList')).mapList(context),
        ),
        entry(
          'Big battle',
          'Command five thousand machines against as many',
          async (context) => new (await setup()).SetupScreen(context, { title: 'Big battle', map: 'armageddon' }),
        ),
        ...otherModes,
        { label: 'Back', choose: () => this.show(this.first) },
      ],
      () => this.show(this.first),
    );
    const first = [
      entry('Continue', 'The match that you left', async (context) => (await stored()).continued(context)),
      entry('Tutorial', 'Start here: five short lessons. Your own missions are here too', async (context) =>
        (await import('../skirmish/missionList')).missionList(context),
      ),
      entry(
        'Campaign',
        'Begin with a handful of parts, and earn the rest',
        async (context) => new (await import('../campaign/ChartScreen')).ChartScreen(context),
      ),
      mainMode,
      entry('Puzzles', 'No orders: write the logic that passes ten cases', async (context) =>
        (await import('../puzzles/puzzleList')).puzzleList(context),
      ),
      entry('Play with people', 'At one keyboard, or over a network', async (context) =>
        (await online()).multiplayer(context),
      ),
      entry('Workshop', 'Design a unit, and try it out', async (context) =>
        (await import('../workshop/workshop')).workshop(context),
      ),
      {
        label: 'More',
        hint: 'Help, settings, saves, packs, the map editor and other games',
        choose: () => this.show(more),
      },
      { label: 'Quit', choose: () => app.quit() },
    ];
    this.menu = this.first = new Menu(first.map(tallied));
    this.menu.index = first.indexOf(mainMode);
  }

  /** Each call also takes in files that have changed since the last. */
  async load(): Promise<Workspace> {
    this.workspace?.refresh();
    this.loading ??= this.openWorkspace();
    this.workspace = await this.loading;
    this.app.redraw();
    return this.workspace;
  }

  onKey(key: Key): void {
    if (key === 'q') this.app.quit();
    else this.menu.onKey(key);
  }

  draw(frame: Frame): void {
    const draw = new MenuDraw(frame);
    const { menu } = this;
    this.countProgress();
    const complaints = [...(this.workspace?.complaints ?? []), ...this.app.settingsProblems.slice(0, 1).map(headline)];
    draw.background();
    const friezeRows = frame.height >= 36 ? 7 : frame.height >= 29 ? 3 : 0;
    const top = Math.max(1, (frame.height - friezeRows - this.first.items.length - 12) >> 1);
    const gap = frame.height > 27 ? 1 : 0;
    const y = drawBanner(frame, top, 'Cogfront', BRASS) - 1 + gap;
    const height = Math.min(menu.items.length, frame.height - y - 4 - gap - (complaints.length > 0 ? 2 : 0));
    draw.centred(y, 'Cogfront: design the machines that you command', FAINT);
    draw.list({ x: (frame.width - 24) >> 1, y: y + 2, width: 24, height }, menu);
    const below = y + 2 + gap + height;
    draw.centred(below, menu.current.hint ?? '', FAINT);
    drawFrieze(frame, { x: 0, y: frame.height - 1 - friezeRows, width: frame.width, height: friezeRows });
    if (complaints.length > 0) {
      draw.centred(below + 1, cut(briefly(complaints[0]), frame.width - 2), WARNING);
      const advice = `${counted(complaints.length, 'faulty file')} passed over; "cogfront check" says more`;
      draw.centred(below + 2, advice, WARNING);
    }
    draw.footer([CHOOSE_CAP, keyCap('ENTER', 'go'), keyCap('q', 'quit', true)], this);
    frame.text(frame.width - version.length - 1, frame.height - 1, version, FAINT);
  }

  private show(menu: Menu): void {
    this.menu = menu;
  }

  private async countProgress(): Promise<void> {
    const { workspace } = this;
    if (!workspace || !this.areTalliesStale) return;
    this.areTalliesStale = false;
    this.tallies = (await import('./progressTallies')).progressTallies(workspace);
    this.app.redraw();
  }
}
