import { isVital } from '../../modules/roles';
import type { MatchRunner } from '../../runner/MatchRunner';
import { clockTime } from '../../sim/measures';
import type { PlayerView } from '../../view/PlayerView';
import { drawChart } from '../drawing/drawChart';
import { keyCap } from '../drawing/keyCaps';
import { cut, grouped } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOOD, sidesOf, TEXT } from '../drawing/theme';
import type { MatchContext } from '../match/MatchView';
import { newMatchScreen, watchItems } from '../match/saving';
import type { Line } from '../menus/BannerScreen';
import { drawBanner } from '../menus/banner';
import { backItem } from '../menus/Dialog';
import { Menu } from '../menus/Menu';
import { MenuDraw } from '../menus/MenuDraw';
import type { Screen } from '../Screen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { DesignResults } from './DesignResults';

const COLUMNS = ['gathered', 'built', 'destroyed', 'lost'] as const;
const TABLE_WIDTH = 70;

export class ResultScreen implements Screen {
  private readonly menu: Menu;

  constructor(
    private readonly played: MatchContext,
    /** Why its replay could not be written. */
    private readonly fault?: string,
  ) {
    const { app, runner } = played;
    const { setup } = runner;
    const rematch = { ...setup, seed: (setup.seed + 1) >>> 0 };
    const again = () => app.replace(this, newMatchScreen(played, [rulesForRematch(played), rematch]));
    const items = [
      backItem(app, 'Back'),
      ...(runner.can('restart') ? [{ label: 'Play again', choose: again }] : []),
      ...watchItems(played),
      { label: 'By design', choose: () => app.push(new DesignResults(played)) },
      { label: 'Quit', choose: () => app.quit() },
    ];
    this.menu = new Menu(items, () => app.pop());
  }

  onKey(key: Key): void {
    this.menu.onKeyInRow(key);
  }

  draw(frame: Frame): void {
    const { runner } = this.played;
    const view = runner.view();
    const { players, decidedAt = view.ticks } = runner;
    const { map } = runner.setup;
    const sides = sidesOf(view, players[0]);
    const draw = new MenuDraw(frame);
    draw.background();
    const winner = view.outcome?.winner ?? undefined;
    const [verdict, ink] = verdictOf(runner);
    let y = drawBanner(frame, frame.height >= 30 ? 2 : 1, verdict, [ink]);
    const who = winner === undefined ? '' : `: player ${winner} wins${howItWasWon(view, winner)}`;
    const what = verdict === 'Over' ? 'It ended' : verdict;
    draw.centred(y, `${what} on ${map.name} after ${clockTime(decidedAt)}${who}`, TEXT);

    if (this.fault) draw.centred(y + 1, cut(`No replay was kept. ${this.fault}`, frame.width - 2), BAD);

    const left = (frame.width - TABLE_WIDTH) >> 1;
    y += 2;
    frame.text(left + 26, y++, COLUMNS.map((name) => name.padStart(11)).join(''), FAINT);
    for (const { number } of view.players) {
      const tally = view.tallyOf(number);
      const name = players.length === 1 && number === players[0] ? 'you' : runner.nameOf(number);
      const figures = COLUMNS.map((column) => (tally ? grouped(tally[column]) : '?').padStart(11));
      frame.text(left, y, cut(`■ Player ${number} (${name})`, 25), sides[number].light);
      frame.text(left + 26, y++, figures.join(''), TEXT);
    }

    const width = Math.min(70, (frame.width - 8) >> 1);
    const chart = { y: y + 1, width, height: Math.min(18, frame.height - y - 5) };
    const lines = (series: 'army' | 'income') =>
      view.players.map(({ number }) => ({
        values: runner.samplesOf(series, number, view),
        ink: sides[number].dot,
        mark: String(number),
      }));
    drawChart(frame, { ...chart, x: (frame.width >> 1) - width - 2 }, 'Army, in ore', lines('army'));
    drawChart(frame, { ...chart, x: (frame.width >> 1) + 2 }, 'Income, ore a second', lines('income'));
    draw.buttons(Math.min(frame.height - 3, chart.y + chart.height + 2), this.menu);
    draw.footer([{ name: '←→', label: 'choose' }, keyCap('ENTER', 'go')], this);
  }
}

/** Nothing is said where it cannot be told, as after a surrender. */
function howItWasWon(view: PlayerView, winner: number): string {
  if (view.points.race?.winner !== undefined) return ' on points';
  const team = view.players.find(({ number }) => number === winner)?.team;
  const isRazed = (player: number) => {
    const bases = view.ledger.resultsOf(player)?.filter(({ design }) => isVital(design)) ?? [];
    return (
      bases.length > 0 && bases.every(({ made, losses }) => losses.reduce((left, { count }) => left - count, made) <= 0)
    );
  };
  return view.players.every((player) => player.team === team || isRazed(player.number)) ? ', the last base razed' : '';
}

function verdictOf(runner: MatchRunner): Line {
  const { outcome, players } = runner.view();
  const teams = new Set(players.filter(({ number }) => runner.players.includes(number)).map(({ team }) => team));
  if (outcome?.winner === null) return ['Draw', TEXT];
  if (teams.size !== 1 || (!outcome && runner.network)) return ['Over', ACCENT];
  const hasWon = players.some(({ number, team }) => number === outcome?.winner && teams.has(team));
  return hasWon ? ['Victory', GOOD] : ['Defeat', BAD];
}

/** Today's files, with any new designs, unless the match was loaded and they lack some of its units. */
function rulesForRematch({ workspace, runner }: MatchContext): MatchRunner['rules'] {
  const rules = workspace.mods.library.rules();
  return runner.rules.catalogue.designs.every(({ id }) => rules.catalogue.find(id)) ? rules : runner.rules;
}
