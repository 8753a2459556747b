import type { KeyAction } from '../control/keys';
import { capOf, type KeyCap } from './drawing/keyCaps';
import type { Stage } from './View';

/** The keys that are the screen's, in a mode with few of its own. */
export function screenHints({ app: { keys }, purpose, isPaused }: Stage): KeyCap[] {
  const cap = (action: KeyAction, label: string) => capOf(keys, action, label, true);
  return [
    ...(purpose === 'replay'
      ? [cap('seekBack', 'back'), cap('seekOn', 'on'), cap('faster', 'faster'), cap('takeOver', 'take over')]
      : []),
    ...(purpose === 'online' ? [cap('chat', 'chat')] : []),
    cap('pause', isPaused ? 'resume' : 'pause'),
    cap('help', 'help'),
    cap('back', purpose === 'replay' ? 'leave' : 'menu'),
  ];
}
