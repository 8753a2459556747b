import { printable, whyTooLong } from '../../content/text';
import type { Client } from '../../net/client/Client';
import { LONGEST_CHAT } from '../../net/protocol';
import type { Area } from '../../sim/map/Area';
import type { App } from '../App';
import { wrap } from '../drawing/text';
import { BRIGHT, INFO, PANEL } from '../drawing/theme';
import { Question } from '../menus/Question';
import type { Frame } from '../terminal/Frame';

const LINES_KEPT = 100;

/** What has been said in a game, by its players and by the host. */
export class ChatLog {
  private lines: { name: string; text: string; at: number }[] = [];

  constructor(private readonly client: Client) {
    client.events.on('chat', (line) => {
      this.lines = [...this.lines.slice(1 - LINES_KEPT), { ...line, at: performance.now() }];
    });
  }

  clear(): void {
    this.lines = [];
  }

  ask(app: App): void {
    const check = (text: string) => whyTooLong(text, LONGEST_CHAT);
    const answer = (text: string) => text !== '' && this.client.send({ type: 'chat', text: printable(text) });
    app.push(new Question(app, { title: 'Say to everyone', check, answer }));
  }

  /** The newest lines that fit, and are no older than `ms`. */
  draw(frame: Frame, box: Area, ms = Infinity): void {
    this.lines
      .filter(({ at }) => performance.now() - at < ms)
      .flatMap(({ name, text }) =>
        wrap(name ? `${name}: ${text}` : `· ${text}`, box.width - 2).map((row) => ({ row, ink: name ? BRIGHT : INFO })),
      )
      .slice(-box.height)
      .forEach(({ row, ink }, index) => {
        frame.text(box.x, box.y + index, ` ${row} `, ink, PANEL);
      });
  }
}
