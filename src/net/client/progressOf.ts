import { clockTime, MS_PER_TICK, TICKS_PER_SECOND } from '../../sim/measures';
import type { Client } from './Client';

/** Fewer steps than this are run too soon to be worth a word. */
const STEPS_WORTH_TELLING = 3 * TICKS_PER_SECOND;

/** What a client is waiting for, if anything. */
export function progressOf({ waitMs, download, lockstep, membership }: Client): string | undefined {
  if (download) {
    const percent = Math.min(99, Math.floor((100 * download.received) / (download.bytes || 1)));
    return `Receiving the match: ${percent}% of ${Math.ceil(download.bytes / 1024)} kB`;
  }
  if (waitMs !== undefined)
    return `Watching starts in ${clockTime(waitMs / MS_PER_TICK)}${membership?.room.isPaused ? '; the match is paused' : ''}`;
  if (lockstep && lockstep.stepsBehind > STEPS_WORTH_TELLING)
    return `Catching up: ${clockTime(lockstep.stepsBehind)} behind`;
  return undefined;
}
