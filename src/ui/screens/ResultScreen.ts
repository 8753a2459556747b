import { Match } from '../../modes/Match';
import type { Rules } from '../../sim/Game';
import { clockTime } from '../../sim/measures';
import { drawChart } from '../drawing/drawChart';
import { keyCap } from '../drawing/keyCaps';
import { cut, grouped } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOOD, sidesOf, TEXT } from '../drawing/theme';
import { drawBanner } from '../menus/banner';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { MatchScreen } from './MatchScreen';
import { missionScreen } from './missionList';
import { watchItems } from './saving';

const COLUMNS = ['gathered', 'built', 'destroyed', 'lost'] as const;
const TABLE_WIDTH = 70;

export class ResultScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    private readonly played: MatchScreen,
    /** Why its replay could not be written. */
    private readonly fault?: string,
  ) {
    const { app, workspace, game, players, purpose } = played;
    const { setup } = played.match;
    const again = () =>
      app.replace(
        this,
        new MatchScreen(app, workspace, new Match(rulesForRematch(played), { ...setup, seed: (setup.seed + 1) >>> 0 })),
      );
    const next = game.outcome?.winner === players[0] && purpose === 'local' ? setup.map.next : undefined;
    const playNext = (id: string) => app.open(async () => missionScreen(app, workspace, workspace.mods.map(id)), this);
    this.menu = new Menu(
      [
        ...(next === undefined ? [] : [{ label: 'Next mission', choose: () => playNext(next) }]),
        { label: 'Back', choose: () => app.replace(this) },
        ...(purpose === 'online' ? [] : [{ label: 'Play again', choose: again }]),
        ...watchItems(played),
        { label: 'Quit', choose: () => app.quit() },
      ],
      () => app.replace(this),
    );
  }

  onKey(key: Key): void {
    this.menu.onKey(key === 'LEFT' ? 'UP' : key === 'RIGHT' ? 'DOWN' : key);
  }

  draw(frame: Frame): void {
    const { game, players, purpose, history, match, decidedAt = game.ticks } = this.played;
    const { map } = match.setup;
    const sides = sidesOf(match);
    const teams = new Set(players.map((player) => game.player(player).team));
    const draw = new MenuDraw(frame);
    draw.background();
    const winner = game.outcome?.winner ?? undefined;
    const hasWon = winner !== undefined && teams.has(game.player(winner).team);
    const isDraw = game.outcome?.winner === null;
    const [verdict, ink] = isDraw
      ? ['Draw', TEXT]
      : teams.size !== 1 || (!game.outcome && purpose === 'online')
        ? ['Over', ACCENT]
        : hasWon
          ? ['Victory', GOOD]
          : ['Defeat', BAD];
    let y = drawBanner(frame, frame.height >= 30 ? 2 : 1, verdict, [ink]);
    draw.centred(
      y,
      `${verdict === 'Over' ? 'It ended' : verdict} on ${map.name} after ${clockTime(decidedAt)}${winner === undefined ? '' : `: player ${winner} wins`}`,
      TEXT,
    );

    if (this.fault) draw.centred(y + 1, cut(`No replay was kept. ${this.fault}`, frame.width - 2), BAD);

    const left = (frame.width - TABLE_WIDTH) >> 1;
    y += 2;
    frame.text(left + 26, y++, COLUMNS.map((name) => name.padStart(11)).join(''), FAINT);
    for (const { number } of game.players) {
      const tally = match.viewFor(players[0]).tallyOf(number);
      frame.text(
        left,
        y,
        cut(`■ Player ${number} (${players.length === 1 && number === players[0] ? 'you' : match.nameOf(number)})`, 25),
        sides[number].light,
      );
      frame.text(
        left + 26,
        y++,
        COLUMNS.map((name) => (tally ? grouped(tally[name]) : '?').padStart(11)).join(''),
        TEXT,
      );
    }

    const width = Math.min(70, (frame.width - 8) >> 1);
    const chart = { y: y + 1, width, height: Math.min(18, frame.height - y - 5) };
    const lines = (series: number[][]) =>
      game.players.map(({ number }) => ({ values: series[number], ink: sides[number].dot, mark: String(number) }));
    drawChart(frame, { ...chart, x: (frame.width >> 1) - width - 2 }, 'Army, in ore', lines(history.samples.army));
    drawChart(frame, { ...chart, x: (frame.width >> 1) + 2 }, 'Income, ore a second', lines(history.samples.income));
    draw.buttons(Math.min(frame.height - 3, chart.y + chart.height + 2), this.menu);
    draw.footer([{ name: '←→', label: 'choose' }, keyCap('ENTER', 'go')], this);
  }
}

/** Today's files, with any new designs, unless the match was loaded and they lack some of its units. */
function rulesForRematch({ workspace, match }: MatchScreen): Rules {
  const rules = workspace.mods.library.rules();
  return match.rules.catalogue.designs.every(({ id }) => rules.catalogue.find(id)) ? rules : match.rules;
}
