import { whyTooLong } from '../../content/text';
import { LONGEST_CHAT } from '../../net/protocol';
import type { Chat, NetworkStatus } from '../../runner/MatchRunner';
import type { Area } from '../../sim/map/Area';
import type { App } from '../App';
import { wrap } from '../drawing/text';
import { BLACK, BRIGHT, INFO, KEY_CAP, PANEL } from '../drawing/theme';
import { Question } from '../menus/Question';
import type { Frame } from '../terminal/Frame';

const SHOWN_MS = 10_000;
const ROWS = 5;
/** Under the bars and scores of a match. */
const TOP = 3;

export function askChat(app: App, chat: Chat): void {
  const check = (text: string) => whyTooLong(text, LONGEST_CHAT);
  app.push(new Question(app, { title: 'Say to everyone', check, answer: (text) => text !== '' && chat.say(text) }));
}

/** The newest lines that fit, and are no older than `ms`. */
export function drawChat(frame: Frame, { lines }: Chat, box: Area, ms = Infinity): void {
  const recent = lines.filter(({ at }) => performance.now() - at < ms);
  const rows = recent.flatMap(({ name, text }) =>
    wrap(name ? `${name}: ${text}` : `· ${text}`, box.width - 2).map((row) => ({ row, ink: name ? BRIGHT : INFO })),
  );
  for (const [y, { row, ink }] of rows.slice(-box.height).entries())
    frame.text(box.x, box.y + y, ` ${row} `, ink, PANEL);
}

/** Over a match. */
export function drawNetworkStatus(frame: Frame, { chat, progress }: NetworkStatus): void {
  if (progress) frame.text(0, TOP + ROWS, ` ${progress} `, BLACK, KEY_CAP);
  drawChat(frame, chat, { x: 0, y: TOP, width: Math.min(70, frame.width - 28), height: ROWS }, SHOWN_MS);
}
