import type { KeyAction } from '../../control/keys';
import { capOf, type KeyCap } from '../drawing/keyCaps';
import type { MatchContext } from './MatchView';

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
