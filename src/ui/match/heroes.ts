import { ACTIONS, ARROWS, type KeyAction } from '../../control/keys';
import { WAY_X, WAY_Y, WAYS } from '../../modes/heroes';
import { capOf, type KeyCap } from '../drawing/keyCaps';
import type { MatchContext } from './MatchView';

/** What the screens of the modes with heroes share. */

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
