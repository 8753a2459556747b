import { progressOf } from '../../net/client/progressOf';
import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, FAINT } from '../drawing/theme';
import { MenuDraw } from '../menus/MenuDraw';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import type { OnlineFlow } from './OnlineFlow';

/** For a match that is running, until it has arrived. */
export class WaitingPage {
  constructor(private readonly flow: OnlineFlow) {}

  onKey(key: Key): void {
    const { flow } = this;
    if (key === '/') flow.chat.ask(flow.app);
    else if (key === 'ESCAPE') flow.leaveRoom();
  }

  draw(frame: Frame): void {
    const { client, chat } = this.flow;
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
    draw.footer([keyCap('/', 'chat'), keyCap('ESCAPE', 'leave')], this.flow);
  }
}
