import type { Seat } from '../../modes/seats';
import { contentOf } from '../../runner/plainData';
import type { Mode } from '../../sim/Mode';
import type { ModeScreens } from './MatchView';

/** As `cooperativeGames`, with a choice of map. */
export const gamesOnMaps =
  (mode: Mode, labels: readonly string[]): ModeScreens['networkGames'] =>
  ({ app, workspace }, start) => {
    let map: string | undefined;
    return labels.map((label, index) => ({
      label,
      hint: 'Left and right choose the map.',
      value: () => map ?? 'generated',
      change: (by) =>
        app.attempt(() => {
          const maps = [undefined, ...workspace.modsOf(mode).mapIds];
          map = maps.at((maps.indexOf(map) + by) % maps.length);
        }),
      choose() {
        const seats: Seat[] = ['human', ...Array(index + 1).fill('remote')];
        app.attempt(() => start(contentOf(...workspace.newGame(mode, seats, undefined, map))));
      },
    }));
  };
