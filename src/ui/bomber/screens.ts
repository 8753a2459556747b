import { randomInt } from 'node:crypto';
import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import { bomber, bomberSetup } from '../../modes/bomber/bomber';
import { MONSTERS } from '../../modes/heroes';
import type { Seat } from '../../modes/seats';
import { startMatch } from '../../runner/LocalRunner';
import { grouped } from '../drawing/text';
import { BAD, GOOD, INFO } from '../drawing/theme';
import { cooperativeGames } from '../match/cooperativeGames';
import type { MatchContext, ModeScreens, ScreenContext } from '../match/MatchView';
import { watchItems } from '../match/saving';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import type { Screen } from '../Screen';
import { BomberView } from './BomberView';
import { FLAMES } from './looks';
import { bomberManual } from './manual';
import { scoreLines } from './scoreLines';

export const screens: ModeScreens = {
  modeName: bomber.name,
  entrance,
  networkGames: cooperativeGames(bomber, ['Bomber, for two']),
  view: (screen) => new BomberView(screen),
  help: ({ app }) => bomberManual(app),
  result,
};

export function newBomberGame(
  { app, workspace, screenFor }: ScreenContext,
  heroes: readonly Seat[],
  seed = randomInt(2 ** 31),
): Screen {
  const rules = workspace.modsOf(bomber).library.rules();
  return screenFor(startMatch(app.home, rules, bomberSetup(rules.catalogue, heroes, seed)));
}

function entrance(context: ScreenContext): Screen {
  const { app } = context;
  const play = (heroes: readonly Seat[]) => () => app.open(async () => newBomberGame(context, heroes), title);
  const hint = 'At this keyboard. For a network game, see "Play with people".';
  const title: Screen = new BannerScreen(app, 'Bomber', FLAMES, scoreLines(app), [
    { label: 'Play', choose: play(['human']) },
    { label: 'Two players', hint, choose: play(['human', 'human']) },
    { label: 'How to play', choose: () => app.push(bomberManual(app)) },
  ]);
  return title;
}

function result(played: MatchContext, fault?: string): Screen {
  const { app, runner } = played;
  const { progress, outcome } = runner.view() as BomberPlayerView;
  const hasWon = outcome !== undefined && outcome.winner !== MONSTERS;
  const scores = scoreLines(app, runner.players.length > 0 ? runner : undefined);
  const head: Line[] = [
    [
      `${hasWon ? 'Every level cleared' : `Game over on level ${progress.level}`}, with ${grouped(progress.score)} points`,
      INFO,
    ],
    [fault ? `No replay was kept. ${fault}` : '', BAD],
  ];
  const lines = (rows: number) => [...head, ...scores(rows - head.length)];
  const again = () => app.open(async () => newBomberGame(played, runner.setup.seats.slice(0, -1)), screen);
  const screen: Screen = new BannerScreen(app, hasWon ? 'Victory' : 'Game over', [hasWon ? GOOD : BAD], lines, [
    { label: 'Back', choose: () => app.pop() },
    ...(runner.can('restart') ? [{ label: 'Play again', choose: again }] : []),
    ...watchItems(played),
  ]);
  return screen;
}
