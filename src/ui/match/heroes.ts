import { ACTIONS, ARROWS, type KeyAction } from '../../control/keys';
import { WAY_X, WAY_Y, WAYS } from '../../modes/heroes';
import type { Seat } from '../../modes/seats';
import { contentOf } from '../../runner/plainData';
import type { Mode } from '../../sim/Mode';
import { capOf, type KeyCap } from '../drawing/keyCaps';
import type { MatchContext, ModeScreens } from './MatchView';

/** What the screens of the modes with heroes share. */

/** The network games of a mode whose players are all on one side. `labels` are for two of them, three, and so on. */
export const cooperativeGames =
  (mode: Mode, labels: readonly string[]): ModeScreens['networkGames'] =>
  ({ app, workspace }, start) =>
    labels.map((label, index) => {
      const seats: Seat[] = ['human', ...Array(index + 1).fill('remote')];
      return { label, choose: () => app.attempt(() => start(contentOf(...workspace.newGame(mode, seats)))) };
    });

/** The way that a hero goes for one of the cursor's actions. */
export function wayOfKey(action: KeyAction | undefined, key: string): number | undefined {
  // Under Caps Lock, the far cursor's letters would send a hero another way than the same keys of vi.
  if (action && /^[A-Z]$/.test(key) && ACTIONS[action].keys[0] === key) return undefined;
  const [x, y] = (action && ARROWS[action]) ?? [0, 0];
  return WAYS.find((way) => WAY_X[way] === Math.sign(x) && WAY_Y[way] === Math.sign(y));
}

/** The keys that are the screen's, in a mode with few of its own. */
export function screenHints({ app: { keys }, runner: { timeline, network, isPaused } }: MatchContext): KeyCap[] {
  const cap = (action: KeyAction, label: string) => capOf(keys, action, label, true);
  return [
    ...(timeline
      ? [cap('seekBack', 'back'), cap('seekOn', 'on'), cap('faster', 'faster'), cap('takeOver', 'take over')]
      : []),
    ...(network ? [cap('chat', 'chat')] : []),
    cap('pause', isPaused ? 'resume' : 'pause'),
    cap('help', 'help'),
    cap('back', timeline ? 'leave' : 'menu'),
  ];
}
