import { padded, widthOf } from '../../content/text';
import { cycled } from '../../control/cycled';
import { distinctNames } from '../../modes/skirmish/duel';
import { clamp } from '../../sim/measures';
import type { Casualties, DesignResult } from '../../view/LedgerView';
import type { PlayerView } from '../../view/PlayerView';
import { CHOOSE_CAP, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { abridged, cut, grouped } from '../drawing/text';
import { BRIGHT, FAINT, GOLD, HIGHLIGHT, NIGHT, sidesOf, TEXT, WARNING } from '../drawing/theme';
import type { MatchContext } from '../match/MatchView';
import { MenuDraw } from '../menus/MenuDraw';
import { SEARCH_PROMPT, searched } from '../menus/searched';
import { TextField } from '../menus/TextField';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { searchableOf } from '../workshop/describe';
import { UNSEEN } from './DeathToll';
import { glyphOf } from './panels/drawSelection';

const NUMBER_WIDTH = 8;
const NAME_WIDTH = 18;
const DETAIL_ROWS = 6;

const sum = (list: readonly Casualties[], field: 'count' | 'ore') =>
  list.reduce((total, each) => total + each[field], 0);

export const RESULT_COLUMNS: readonly (readonly [title: string, figure: (result: DesignResult) => number])[] = [
  ['made', ({ made }) => made],
  ['cost', ({ spent }) => spent],
  ['killed', ({ kills }) => sum(kills, 'count')],
  ['worth', ({ kills }) => sum(kills, 'ore')],
  ['lost', ({ losses }) => sum(losses, 'count')],
];

/** What each of a player's designs cost, killed and lost, and to what. */
export class DesignResults implements Screen {
  private readonly view: PlayerView;
  private readonly players: number[];
  private player: number;
  private index = 0;
  private readonly search = new TextField();

  constructor(private readonly played: MatchContext) {
    this.view = played.runner.view();
    this.players = this.view.players.map(({ number }) => number).filter((number) => this.view.ledger.resultsOf(number));
    this.player = played.runner.players[0] ?? this.players[0];
  }

  private get results(): DesignResult[] {
    const items = this.allResults.map((result) => ({ ...searchableOf(result.design), result }));
    return searched(items, this.search.text).map(({ result }) => result);
  }

  private get allResults(): DesignResult[] {
    return this.view.ledger.resultsOf(this.player) ?? [];
  }

  onKey(key: Key): void {
    const { results, played } = this;
    if (key === 'ESCAPE') played.app.pop();
    else if (key === 'UP' || key === 'DOWN') this.goTo(this.index + (key === 'UP' ? -1 : 1));
    else if (key === 'ENTER' && results[this.index]) played.openDesigner(results[this.index].design);
    else if (key === 'LEFT' || key === 'RIGHT' || key === 'TAB')
      this.show(cycled(this.players, this.player, key === 'LEFT' ? -1 : 1) ?? this.player);
    else if (this.search.onKey(key)) this.index = 0;
  }

  draw(frame: Frame): void {
    const { view, results, played } = this;
    const sides = sidesOf(view, played.runner.players[0]);
    const draw = new MenuDraw(frame);
    const box = draw.page('Results by design', 100);
    this.players.reduce((x, player) => {
      const name =
        this.players.length > 3 ? ` P${player} ` : ` Player ${player} (${cut(played.runner.nameOf(player), 10)}) `;
      const isShown = player === this.player;
      frame.onClick({ x, y: box.y, width: widthOf(name), height: 1 }, () => this.show(player));
      return frame.text(x, box.y, name, isShown ? BRIGHT : sides[player].light, isShown ? HIGHLIGHT : NIGHT) + 1;
    }, box.x);
    const height = Math.min(results.length + 1, box.height - 3 - DETAIL_ROWS);
    this.drawTable(new Panel(frame, { ...box, y: box.y + 2, height }), results);
    const current = results[this.index];
    const below = { y: box.y + 3 + height, height: box.height - 3 - height, width: (box.width >> 1) - 2 };
    if (current) {
      this.drawCasualties(new Panel(frame, { ...below, x: box.x }), `${current.design.name} killed`, current.kills);
      this.drawCasualties(
        new Panel(frame, { ...below, x: box.x + below.width + 4 }),
        'and was lost to',
        current.losses,
      );
    }
    if (
      sum(
        this.allResults.flatMap(({ losses }) => losses),
        'count',
      ) < (view.tallyOf(this.player)?.lost ?? 0)
    )
      frame.text(box.x, box.y + 1, 'Part of this match was played by a release that did not count by design.', WARNING);
    draw.footer(
      [
        CHOOSE_CAP,
        { ...keyCap('RIGHT', 'player'), name: '←→' },
        keyCap('ENTER', 'open in the workshop'),
        keyCap('ESCAPE', 'back'),
      ],
      this,
    );
  }

  private goTo(index: number): void {
    this.index = Math.max(0, Math.min(index, this.results.length - 1));
  }

  private show(player: number): void {
    [this.player, this.index] = [player, 0];
  }

  private drawTable(panel: Panel, results: readonly DesignResult[]): void {
    const row = (name: string, figures: readonly string[], last: string) =>
      `${padded(cut(name, NAME_WIDTH), NAME_WIDTH)}${figures.map((figure) => figure.padStart(NUMBER_WIDTH)).join('')}  ${last}`;
    const { frame, nextRow } = panel;
    const place = results.length >= panel.rowsLeft ? `${this.index + 1} of ${results.length}` : '';
    panel.line(
      row(
        '',
        RESULT_COLUMNS.map(([title]) => title),
        'mostly to',
      ),
      FAINT,
      place,
    );
    this.search.draw(frame, { ...nextRow, width: NAME_WIDTH }, SEARCH_PROMPT);
    const names = distinctNames(results.map(({ design }) => design));
    const first = clamp(this.index - (panel.rowsLeft >> 1), 0, results.length - panel.rowsLeft);
    results.slice(first, first + panel.rowsLeft).forEach((result, offset) => {
      const isCurrent = first + offset === this.index;
      if (isCurrent) panel.frame.fill(panel.nextRow, HIGHLIGHT);
      panel.frame.onRow(
        panel.nextRow,
        () => this.goTo(first + offset),
        (by) => this.goTo(this.index + by),
      );
      const figures = RESULT_COLUMNS.map(([, figureOf]) => figureOf(result)).map((figure) =>
        (figure < 1e5 ? grouped : abridged)(figure),
      );
      const [worst] = result.losses;
      const name = `${glyphOf(result.design)} ${names[first + offset]}`;
      panel.line(row(name, figures, worst ? this.nameOf(worst) : ''), isCurrent ? BRIGHT : TEXT);
    });
  }

  private drawCasualties(panel: Panel, title: string, list: readonly Casualties[]): void {
    panel.heading(title);
    if (list.length === 0) panel.line('nothing', FAINT);
    const shown = list.length > panel.rowsLeft ? list.slice(0, panel.rowsLeft - 1) : list;
    for (const each of shown)
      panel.gauge(this.nameOf(each), `×${each.count}`, each.ore / Math.max(1, sum(list, 'ore')), GOLD);
    if (shown !== list) panel.line(`and ${sum(list.slice(shown.length), 'count')} more`, FAINT);
  }

  private nameOf({ other }: Casualties): string {
    if (typeof other === 'string') return other === 'unseen' ? UNSEEN : 'itself';
    return `${this.view.players.length > 2 ? `P${other.player} ` : ''}${other.design.name}`;
  }
}
