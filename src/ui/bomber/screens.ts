import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import { bomber } from '../../modes/bomber/bomber';
import { MONSTERS } from '../../modes/heroes';
import type { Seat } from '../../modes/seats';
import { grouped } from '../drawing/text';
import { BAD, GOOD, INFO } from '../drawing/theme';
import { cooperativeGames } from '../match/cooperativeGames';
import type { MatchContext, ModeScreens, ScreenContext } from '../match/MatchView';
import { newMatchScreen, watchItems } from '../match/saving';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import { backItem } from '../menus/Dialog';
import { Manual } from '../menus/Manual';
import type { Screen } from '../Screen';
import { BomberView } from './BomberView';
import { FLAMES } from './looks';
import { BOMBER_MANUAL } from './manual';
import { scoreLines } from './scoreLines';

export const screens: ModeScreens = {
  entrance,
  networkGames: cooperativeGames(bomber, ['Bomber, for two']),
  view: (screen) => new BomberView(screen),
  help: ({ app }) => new Manual(app, 'Bomber', BOMBER_MANUAL),
  result,
};

export const newBomberGame = (context: ScreenContext, heroes: readonly Seat[], seed?: number): Screen =>
  newMatchScreen(context, context.workspace.newGame(bomber, heroes, seed));

function entrance(context: ScreenContext): Screen {
  const { app } = context;
  const play = (heroes: readonly Seat[]) => () => app.open(async () => newBomberGame(context, heroes), title);
  const hint = 'At this keyboard. For a network game, see "Play with people".';
  const title: Screen = new BannerScreen(app, 'Bomber', FLAMES, scoreLines(app), [
    { label: 'Play', choose: play(['human']) },
    { label: 'Two players', hint, choose: play(['human', 'human']) },
    { label: 'How to play', choose: () => app.push(new Manual(app, 'Bomber', BOMBER_MANUAL)) },
  ]);
  return title;
}

function result(played: MatchContext, fault?: string): Screen {
  const { app, runner } = played;
  const { progress, outcome } = runner.view() as BomberPlayerView;
  const hasWon = outcome !== undefined && outcome.winner !== MONSTERS;
  const scores = scoreLines(app, runner.players.length > 0 ? played : undefined);
  const ending = hasWon ? 'Every level cleared' : `Game over on level ${progress.level}`;
  const head: Line[] = [
    [
      `${ending}, with ${progress.score > 0 ? `${grouped(progress.score)} points` : 'no points to enter in a table'}`,
      INFO,
    ],
    [fault ? `No replay was kept. ${fault}` : '', BAD],
  ];
  const lines = (rows: number) => [...head, ...scores(rows - head.length)];
  const again = () => app.open(async () => newBomberGame(played, runner.setup.seats.slice(0, -1)), screen);
  const screen: Screen = new BannerScreen(app, hasWon ? 'Victory' : 'Game over', [hasWon ? GOOD : BAD], lines, [
    backItem(app, 'Back'),
    ...(runner.can('restart') ? [{ label: 'Play again', choose: again }] : []),
    ...watchItems(played),
  ]);
  return screen;
}
