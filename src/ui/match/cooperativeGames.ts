import type { Seat } from '../../modes/seats';
import { contentOf } from '../../runner/plainData';
import type { Mode } from '../../sim/Mode';
import type { MenuItem } from '../menus/Menu';
import type { ModeScreens } from './MatchView';

/** The network games of a mode whose players are all on one side. `labels` are for two of them, three, and so on. */
export const cooperativeGames =
  (mode: Mode, labels: readonly string[], { hasMaps = false } = {}): ModeScreens['networkGames'] =>
  ({ app, workspace }, start) => {
    let map: string | undefined;
    const choiceOfMap: Partial<MenuItem> = {
      hint: 'Left and right choose the map.',
      value: () => map ?? 'generated',
      change: (by) =>
        app.attempt(() => {
          const maps = [undefined, ...workspace.modsOf(mode).mapIds];
          map = maps.at((maps.indexOf(map) + by) % maps.length);
        }),
    };
    return labels.map((label, index) => ({
      ...(hasMaps && choiceOfMap),
      label,
      choose() {
        const seats: Seat[] = ['human', ...Array(index + 1).fill('remote')];
        app.attempt(() => start(contentOf(...workspace.newGame(mode, seats, undefined, map))));
      },
    }));
  };
