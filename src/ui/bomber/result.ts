import type { BomberPlayerView } from '../../modes/bomber/BomberPlayerView';
import { MONSTERS } from '../../modes/heroes';
import { grouped } from '../drawing/text';
import { BAD, GOOD, INFO } from '../drawing/theme';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import type { Screen } from '../Screen';
import type { MatchScreen } from '../screens/MatchScreen';
import { watchItems } from '../screens/saving';
import { scoreLines } from './scoreLines';

export function bomberResult(played: MatchScreen, fault?: string): Screen {
  const { app, workspace, game, match, players, purpose } = played;
  const { score, level } = (played.match.viewFor() as BomberPlayerView).progress;
  const hasWon = game.outcome !== undefined && game.outcome.winner !== MONSTERS;
  const scores = scoreLines(app, players.length > 0 ? played : undefined);
  const head: Line[] = [
    [`${hasWon ? 'Every level cleared' : `Game over on level ${level}`}, with ${grouped(score)} points`, INFO],
    [fault ? `No replay was kept. ${fault}` : '', BAD],
  ];
  const again = () =>
    app.open(
      async () => (await import('./entrance')).newBomberGame(app, workspace, match.setup.seats.slice(0, -1)),
      result,
    );
  const result: Screen = new BannerScreen(
    hasWon ? 'Victory' : 'Game over',
    [hasWon ? GOOD : BAD],
    (rows) => [...head, ...scores(rows - head.length)],
    [
      { label: 'Back', choose: () => app.replace(result) },
      ...(purpose === 'online' ? [] : [{ label: 'Play again', choose: again }]),
      ...watchItems(played),
    ],
    () => app.replace(result),
  );
  return result;
}
