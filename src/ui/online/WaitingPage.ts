import { keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { ACCENT, FAINT } from '../drawing/theme';
import { askChat, drawChat } from '../match/chat';
import { MenuDraw } from '../menus/MenuDraw';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import type { OnlineContext } from './OnlineContext';

/** For a match that is running, until it has arrived. */
export class WaitingPage {
  constructor(private readonly flow: OnlineContext) {}

  onKey(key: Key): void {
    const { flow } = this;
    if (key === '/') askChat(flow.app, flow.chat);
    else if (key === 'ESCAPE') flow.leaveRoom();
  }

  draw(frame: Frame): void {
    const { client, chat, progress } = this.flow;
    const draw = new MenuDraw(frame);
    const panel = new Panel(frame, draw.page(`${client.membership?.room.map} · under way`, 90));
    panel.paragraph(progress ?? 'Receiving the match', ACCENT);
    if (client.waitMs !== undefined)
      panel.paragraph(
        'Watchers see a match two minutes late, so that they cannot tell a player what is under the fog. If it ends sooner, you catch up at once.',
        FAINT,
      );
    panel.gap();
    panel.heading('Chat');
    drawChat(frame, chat, { ...panel.nextRow, height: Math.max(1, panel.rowsLeft) });
    draw.footer([keyCap('/', 'chat'), keyCap('ESCAPE', 'leave')], this.flow);
  }
}
