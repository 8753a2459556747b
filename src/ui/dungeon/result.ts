import type { DungeonPlayerView } from '../../modes/dungeon/DungeonPlayerView';
import { counted } from '../../sim/support/counted';
import { BAD, FAINT, TEXT } from '../drawing/theme';
import { BannerScreen, type Line } from '../menus/BannerScreen';
import type { Screen } from '../Screen';
import type { MatchScreen } from '../screens/MatchScreen';

export function dungeonResult(played: MatchScreen, fault?: string): Screen {
  const { app, workspace, game, purpose, players } = played;
  const { level, depth, kills, turns, killer, killerLevel } = (played.match.viewFor() as DungeonPlayerView).world;
  const fate = !game.outcome
    ? 'The game was stopped'
    : killer === 0
      ? 'Given up'
      : `Slain by a level ${killerLevel} ${game.catalogue.design(killer).name}`;
  const lines: Line[] = [
    [`${fate} on floor ${depth}.`, TEXT],
    [`Level ${level}, with ${counted(kills, 'kill')} in ${counted(turns, 'turn')}.`, TEXT],
    [fault ?? (purpose === 'solo' ? 'The save is gone with the hero.' : ''), fault ? BAD : FAINT],
  ];
  const again = () => app.open(async () => (await import('./entrance')).soloDungeon(app, workspace), result);
  const back = () => app.replace(result);
  // Back comes first, so that a key still held from the fight begins nothing.
  const items = [
    { label: 'Back', choose: back },
    ...(purpose === 'solo' ? [{ label: 'A new hero', choose: again }] : []),
  ];
  const result: Screen = new BannerScreen(
    players.length > 0 && game.outcome ? 'You died' : 'Over',
    [BAD],
    () => lines,
    items,
    back,
  );
  return result;
}
