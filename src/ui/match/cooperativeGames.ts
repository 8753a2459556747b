import { randomInt } from 'node:crypto';
import { contentOf } from '../../runner/plainData';
import type { Mode } from '../../sim/Mode';
import type { ModeScreens } from './MatchView';

/** The network games of a mode whose players are all on one side. `labels` are for two of them, three, and so on. */
export const cooperativeGames =
  (mode: Mode, labels: readonly string[]): ModeScreens['networkGames'] =>
  ({ app, workspace }, start) =>
    labels.map((label, index) => ({
      label,
      choose: () =>
        app.attempt(() => {
          const rules = workspace.modsOf(mode).library.rules();
          start(
            contentOf(
              rules,
              mode.setupFor(rules.catalogue, ['human', ...Array(index + 1).fill('remote')], randomInt(2 ** 31)),
            ),
          );
        }),
    }));
