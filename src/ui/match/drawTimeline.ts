import { clockTime } from '../../sim/measures';
import type { Playback } from '../../storage/matches/Playback';
import { ACCENT, FAINT, NIGHT, RULE, TEXT, WARNING } from '../drawing/theme';
import type { Frame } from '../terminal/Frame';

const APPROXIMATE = 'Other rules: approximate between snapshots';

/** On the last row of the screen. A click on it seeks. */
export function drawTimeline(frame: Frame, playback: Playback, seek: (tick: number) => void): void {
  const { start, ticks, length, difference } = playback;
  const y = frame.height - 1;
  const [now, end] = [clockTime(ticks), clockTime(length)];
  frame.fill({ x: 0, y, width: frame.width, height: 1 }, NIGHT);
  const left = difference ? frame.text(1, y, APPROXIMATE, WARNING) + 2 : 1;
  const x = frame.text(left, y, now, TEXT) + 1;
  const width = frame.width - x - end.length - 2;
  const played = Math.round(((width - 1) * (ticks - start)) / Math.max(1, length - start));
  frame.text(x, y, '─'.repeat(width), RULE);
  frame.text(x, y, `${'═'.repeat(played)}●`, ACCENT);
  frame.text(x + width + 1, y, end, FAINT);
  frame.onMouse({ x, y, width, height: 1 }, (mouse) => {
    if (mouse.type === 'press') seek(start + Math.round(((length - start) * (mouse.x - x)) / (width - 1)));
  });
}
