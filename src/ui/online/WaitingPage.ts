import { progressOf } from '../../net/client/progressOf';
import { keyCap } from '../keyCaps';
import { MenuDraw } from '../menus/MenuDraw';
import { Panel } from '../Panel';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { ACCENT, FAINT } from '../theme';
import type { Visit } from './Visit';

/** For a match that is running, until it has arrived. */
export class WaitingPage {
  constructor(private readonly visit: Visit) {}

  onKey(key: Key): void {
    const { visit } = this;
    if (key === '/') visit.chat.ask(visit.app);
    else if (key === 'ESCAPE') visit.leaveRoom();
  }

  draw(frame: Frame): void {
    const { client, chat } = this.visit;
    const draw = new MenuDraw(frame);
    const panel = new Panel(frame, draw.page(`${client.place?.room.map} · under way`, 90));
    panel.paragraph(progressOf(client) ?? 'Receiving the match', ACCENT);
    if (client.waitMs !== undefined)
      panel.paragraph(
        'Watchers see a match two minutes late, so that they cannot tell a player what is under the fog. If it ends sooner, you catch up at once.',
        FAINT,
      );
    panel.gap();
    panel.heading('Chat');
    chat.draw(frame, { ...panel.nextRow, height: Math.max(1, panel.rowsLeft) });
    draw.footer([keyCap('/', 'chat'), keyCap('ESCAPE', 'leave')], this.visit);
  }
}
