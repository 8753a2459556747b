import { printable } from '../../content/text';
import { inUsLayout } from '../../control/keyNames';
import {
  describePlacing,
  describeProgress,
  describeUnplayed,
  gamesOf,
  type HillProgress,
  type HillRow,
  type HillSource,
  type HillStandings,
  resultWord,
} from '../../net/hill/standings';
import { watchHillMatch } from '../../runner/HillRunner';
import { clockTime } from '../../sim/measures';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { BAD, FAINT, GOOD, TEXT, WARNING } from '../drawing/theme';
import type { ScreenContext } from '../match/MatchView';
import { confirm, notice } from '../menus/Dialog';
import { Menu, type MenuItem } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import { type Pick, Picker, searchMenu } from '../menus/Picker';
import { SEARCH_KEY } from '../menus/searched';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { ImportScreen } from '../workshop/codeScreens';
/** A hill's ranks, and the matches of the highlighted pack. With a code, that pack challenges it first. */
export class HillScreen implements Screen {
  private readonly menu: Menu;
  private standings: HillStandings | undefined = undefined;
  private progress: HillProgress = { played: 0, of: 0, ahead: 0 };
  private note = { text: '', ink: GOOD };
  private isStarted = false;

  constructor(
    private readonly context: ScreenContext,
    private readonly title: string,
    private readonly source: HillSource,
    private readonly code?: string,
  ) {
    this.menu = new Menu([], () => context.app.pop());
  }

  get intervalMs(): number | undefined {
    return this.isStarted ? undefined : 0;
  }

  advance(): void {
    this.isStarted = true;
    void this.load(this.code);
  }

  close(): void {
    this.source.close();
  }

  onKey(typed: Key): void {
    const { context, source, menu } = this;
    const key = inUsLayout(typed);
    const row = this.standings?.rows[menu.index];
    if (key === 'f' && row) context.app.open(async () => new ImportScreen(context, await source.codeOf(row.id)));
    else if (key === 'x' && row?.author && source.remove) this.askToRemove(row);
    else if (key === SEARCH_KEY && row) searchMenu(context.app, this.title, menu, key);
    else if (row || key === 'ESCAPE') menu.onKey(key);
  }

  draw(frame: Frame): void {
    const { standings, menu, progress, note, source } = this;
    const draw = new MenuDraw(frame);
    const box = draw.page(this.title, 110);
    const panel = new Panel(frame, { ...box, height: 2 });
    if (standings || note.text) panel.paragraph(note.text, note.ink);
    else panel.gauge(describeProgress(progress), '', progress.played / Math.max(1, progress.of), GOOD);
    const row = standings?.rows[menu.index];
    const list = { ...box, y: box.y + 3, width: Math.floor(0.62 * box.width), height: box.height - 3 };
    if (row) {
      new Panel(frame, { ...list, y: list.y - 1, height: 1 }).line('', FAINT, 'points won-lost-drawn age ');
      draw.list(list, menu);
      this.describe(new Panel(frame, { ...list, x: list.x + list.width + 2, width: box.width - list.width - 2 }), row);
    }
    const caps = row
      ? [CHOOSE_CAP, keyCap('ENTER', 'its matches'), keyCap('f', 'fetch it'), keyCap(SEARCH_KEY, 'search', true)]
      : [];
    draw.footer(
      [...caps, ...(row?.author && source.remove ? [keyCap('x', 'take it off')] : []), keyCap('ESCAPE', 'back')],
      this,
    );
  }

  private describe(panel: Panel, { name, id, author, description, fault }: HillRow): void {
    panel.heading(name);
    panel.paragraph(author ? `${id}, by ${author}` : id, FAINT);
    panel.paragraph(fault ? `It cannot play by today's rules: ${fault}` : description, fault ? BAD : TEXT);
  }

  private async load(code?: string): Promise<void> {
    const { source, menu } = this;
    const { app } = this.context;
    const onProgress = (progress: HillProgress) => {
      this.progress = progress;
      app.redraw();
    };
    try {
      const placing = code === undefined ? undefined : await source.challenge(code, onProgress);
      const standings = placing?.standings ?? (await source.standings(onProgress));
      const { rows } = standings;
      const news = rows.length === 0 ? 'The hill is empty.' : describeUnplayed(standings);
      this.standings = standings;
      this.note = { text: placing ? describePlacing(placing) : news, ink: placing?.stays ? GOOD : WARNING };
      menu.items = rows.map((row, index) => this.itemOf(row, index + 1, row.id === placing?.id));
      menu.index = placing ? placing.rank - 1 : 0;
    } catch (error) {
      this.note = { text: printable((error as Error).message), ink: BAD };
    }
    app.redraw();
  }

  private itemOf(row: HillRow, rank: number, isNew: boolean): MenuItem {
    const { id, points, wins, losses, draws, age, fault } = row;
    return {
      label: `${fault ? ' -' : String(rank).padStart(2)} ${id}`,
      ink: fault ? () => FAINT : isNew ? () => GOOD : undefined,
      value: () => `${points} ${`${wins}-${losses}-${draws}`.padStart(14)} ${String(age).padStart(3)}`,
      choose: () => this.listMatches(id),
    };
  }

  private listMatches(id: string): void {
    const { app, screenFor } = this.context;
    const { rows = [], games = [] } = this.standings ?? {};
    const picks = rows.flatMap((other) =>
      (other.id === id ? [] : gamesOf(games, id, other.id)).map((game): Pick => {
        const { first, second, map, ticks, why } = game;
        const word = resultWord(game, id);
        return {
          label: `${other.id}, on ${map}`,
          tags: word,
          ink: () => (word === 'won' ? GOOD : word === 'lost' ? BAD : TEXT),
          value: () => word,
          choose: () =>
            app.open(async () => screenFor(watchHillMatch(app.home, await this.source.matchOf(first, second)))),
          describe(panel) {
            panel.paragraph(
              `${id} ${word} after ${clockTime(ticks)}, as player ${first === id ? 1 : 2}${why ? `: ${why}` : ''}.`,
            );
            panel.gap();
            panel.paragraph(other.description, FAINT);
          },
        };
      }),
    );
    app.push(new Picker(app, `The matches of ${id}`, () => picks, undefined, { width: 44, enterLabel: 'watch' }));
  }

  private askToRemove({ id }: HillRow): void {
    const { app } = this.context;
    const remove = () => {
      app.pop();
      this.source.remove?.(id).then(
        () => this.load(),
        (error: Error) => app.push(notice(app, 'It stays', error.message)),
      );
    };
    confirm(app, `Take ${id} off your hill?`, 'Take it off', remove, 'Its file stays as it is.');
  }
}
