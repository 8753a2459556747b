import type { KeyAction } from '../../control/keys';
import type { Timeline } from '../../runner/MatchRunner';
import { clockTime, TICKS_PER_SECOND } from '../../sim/measures';
import { ACCENT, FAINT, NIGHT, RULE, TEXT, WARNING } from '../drawing/theme';
import { Dialog } from '../menus/Dialog';
import type { Frame } from '../terminal/Frame';
import type { MatchContext } from './MatchView';
import { inPlaceOf, leave } from './saving';

const APPROXIMATE = 'Other rules: approximate between snapshots';
const SEEK_SECONDS: Partial<Record<KeyAction, number>> = { seekBack: -10, seekOn: 10, farBack: -60, farOn: 60 };

/** On the last row of the screen. A click on it seeks. */
export function drawTimeline(frame: Frame, { start, ticks, length, hasOtherRules, seek }: Timeline): void {
  const y = frame.height - 1;
  const [now, end] = [clockTime(ticks), clockTime(length)];
  frame.fill({ x: 0, y, width: frame.width, height: 1 }, NIGHT);
  const left = hasOtherRules ? frame.text(1, y, APPROXIMATE, WARNING) + 2 : 1;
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

/** `live` is the match being rewound, which a take-over replaces. */
export function steerReplay(screen: MatchContext, timeline: Timeline, action: KeyAction, live?: MatchContext): void {
  const { app, runner, view } = screen;
  const takeOver = (player: number) => {
    const next = screen.screenFor(timeline.takeOver(player, screen.app.home));
    if (view.focus) next.view.focus = view.focus;
    if (live) leave(live, () => app.replace(live, inPlaceOf(live, next)));
    else app.replace(screen, next);
  };
  const seats = timeline.freePlayers
    .toSorted((a, b) => Number(b === view.fogOf) - Number(a === view.fogOf))
    .map((player) => ({
      label: `Player ${player} (${runner.nameOf(player)})`,
      hint: 'This starts a new match from here. The recording stays as it is.',
      choose: () => takeOver(player),
    }));
  const seconds = SEEK_SECONDS[action];
  if (seconds) timeline.seek(timeline.ticks + seconds * TICKS_PER_SECOND);
  else if (action === 'back') app.replace(screen);
  else if (action === 'takeOver' && seats.length > 0) app.push(new Dialog(app, 'Take over as', seats));
  else if (action === 'takeOver') view.say('The match is over here; go back a little', 'refusal');
}
