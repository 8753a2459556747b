import type { Seat } from '../../modes/seats';
import { contentOf } from '../../runner/plainData';
import type { Mode } from '../../sim/Mode';
import type { ModeScreens } from './MatchView';

/** The network games of a mode whose players are all on one side. `labels` are for two of them, three, and so on. */
export const cooperativeGames =
  (mode: Mode, labels: readonly string[]): ModeScreens['networkGames'] =>
  ({ app, workspace }, start) =>
    labels.map((label, index) => {
      const seats: Seat[] = ['human', ...Array(index + 1).fill('remote')];
      return { label, choose: () => app.attempt(() => start(contentOf(...workspace.newGame(mode, seats)))) };
    });
