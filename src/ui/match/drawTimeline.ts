import { clockTime } from '../../sim/measures';
import type { Playback } from '../../storage/matches/Playback';
import type { Frame } from '../terminal/Frame';
import { ACCENT, FAINT, NIGHT, RULE, TEXT } from '../theme';

/** On the last row of the screen. A click on it seeks. */
export function drawTimeline(frame: Frame, { start, ticks, length }: Playback, seek: (tick: number) => void): void {
  const y = frame.height - 1;
  const [now, end] = [clockTime(ticks), clockTime(length)];
  frame.fill({ x: 0, y, width: frame.width, height: 1 }, NIGHT);
  const x = frame.text(1, y, now, TEXT) + 1;
  const width = frame.width - x - end.length - 2;
  const played = Math.round(((width - 1) * (ticks - start)) / Math.max(1, length - start));
  frame.text(x, y, '─'.repeat(width), RULE);
  frame.text(x, y, `${'═'.repeat(played)}●`, ACCENT);
  frame.text(x + width + 1, y, end, FAINT);
  frame.onMouse({ x, y, width, height: 1 }, (mouse) => {
    if (mouse.type === 'press') seek(start + Math.round(((length - start) * (mouse.x - x)) / (width - 1)));
  });
}
