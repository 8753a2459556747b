import { cycled } from '../../control/cycled';
import { MODES } from '../../modes/modes';
import { SKIRMISH_TERRAIN } from '../../modes/skirmish/terrain';
import { allRemote } from '../../net/hosting';
import { isFreeSeat, playersOf, type RoomInfo } from '../../net/protocol';
import type { MatchContent } from '../../runner/plainData';
import { MAX_PLAYERS } from '../../sim/Player';
import { type KeyCap, keyCap } from '../drawing/keyCaps';
import { Panel } from '../drawing/Panel';
import { cut, padded } from '../drawing/text';
import { ACCENT, BAD, FAINT, GOOD, sidesFor } from '../drawing/theme';
import { askChat, drawChat } from '../match/chat';
import { drawPreview } from '../menus/drawPreview';
import { MenuDraw } from '../menus/MenuDraw';
import { seatName } from '../seatName';
import { SetupScreen } from '../skirmish/SetupScreen';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { watchingName } from './gameOptions';
import type { OnlineContext } from './OnlineContext';

const TEAMS = Array.from({ length: MAX_PLAYERS }, (_, index) => index + 1);
const hasTeams = (room?: RoomInfo) => MODES.some(({ name, seating }) => name === room?.mode && seating.hasTeams);

/** Where players gather before a match. */
export class RoomPage {
  constructor(private readonly flow: OnlineContext) {}

  onKey(key: Key): void {
    const { app, client, chat } = this.flow;
    if (!client.membership) return;
    const { room, seat, isOwner } = client.membership;
    const own = room.seats.find(({ player }) => player === seat);
    const by = key === 'UP' || key === 'LEFT' ? -1 : 1;
    const free = room.seats.filter((info) => info === own || isFreeSeat(info)).map(({ player }) => player);
    if (key === 'ENTER' && own) client.send({ type: 'ready', isReady: !own.isReady });
    else if ((key === 'UP' || key === 'DOWN') && free.length > 0)
      client.send({ type: 'sit', seat: own ? cycled(free, seat, by) : free[0] });
    else if ((key === 'LEFT' || key === 'RIGHT') && own && hasTeams(room))
      client.send({ type: 'team', team: cycled(TEAMS, own.team, by) });
    else if (key === 'w') client.send({ type: 'sit', seat: 0 });
    else if (key === '/') askChat(app, chat);
    else if (key === 'm' && isOwner) this.rearrange();
    else if (key === 'l' && isOwner) client.send({ type: 'watching', isLive: !room.isLive });
    else if (key === 'ESCAPE') this.flow.leaveRoom();
  }

  draw(frame: Frame): void {
    const { client, chat, host, refusal } = this.flow;
    if (!client.membership) return;
    const { room, seat: own, code, thumbnail, isOwner } = client.membership;
    const draw = new MenuDraw(frame);
    const panel = new Panel(frame, draw.page(`${room.map} · waiting for players`, 90));
    const seats = playersOf(room);
    const players = seats.map(({ player }) => player);
    const sides = sidesFor(players, own);
    for (const info of seats) {
      const { player, seat, name, team, isReady } = info;
      const who = isFreeSeat(info) ? 'free' : name || seatName(seat);
      const state = seat !== 'remote' || isFreeSeat(info) ? '' : isReady ? 'ready' : 'not ready';
      const label = `${player === own ? '▸' : ' '} ${player}  ${who}${player === own ? ' (you)' : ''}`;
      const row = `${padded(cut(label, 29), 30)}${hasTeams(room) ? `team ${team}` : ''}`;
      panel.line(row, isFreeSeat(info) ? FAINT : sides[player].light, state, isReady ? GOOD : FAINT);
    }
    const watchers = room.watchers > 0 ? `${room.watchers} watching${own === 0 ? ', you among them' : ''}. ` : '';
    const change = isOwner ? ' (l changes that)' : '';
    panel.line(`  ${watchers}Watchers see it ${watchingName(room.isLive)}${change}`, room.isLive ? ACCENT : FAINT);
    panel.gap();
    panel.heading('To join');
    const withCode = code === '' ? '' : ` --code ${code}`;
    const addresses = host?.addresses ?? [client.url.replace(/^ws:\/\/|\/$/g, '')];
    for (const address of addresses.slice(0, 2))
      panel.line(`cogfront join ${address}${this.flow.games ? ` --game ${room.game}` : ''}${withCode}`, ACCENT);
    if (host?.isLocal) panel.line('Only this computer can reach it.', FAINT);
    panel.paragraph(refusal, BAD);
    panel.gap();
    const rest = { ...panel.nextRow, height: Math.max(2, panel.rowsLeft) };
    const width = thumbnail ? rest.width >> 1 : rest.width;
    new Panel(frame, { ...rest, width }).heading('Chat');
    drawChat(frame, chat, { ...rest, y: rest.y + 1, width, height: rest.height - 1 });
    const beside = { ...rest, x: rest.x + width + 2, width: rest.width - width - 2 };
    if (thumbnail) drawPreview(frame, beside, { ...thumbnail, units: [] }, SKIRMISH_TERRAIN, sides);
    draw.footer(this.caps(), this.flow);
  }

  private caps(): KeyCap[] {
    const { room, seat, isOwner } = this.flow.client.membership ?? {};
    const own = room?.seats.find(({ player }) => player === seat);
    return [
      ...(own ? [keyCap('ENTER', own.isReady ? 'wait' : 'ready')] : []),
      { name: '↑↓', label: 'seat' },
      ...(own && hasTeams(room) ? [{ name: '←→', label: 'team' }] : []),
      ...(isOwner ? [keyCap('m', 'map')] : []),
      keyCap('/', 'chat'),
      ...(own ? [keyCap('w', 'watch')] : []),
      keyCap('ESCAPE', 'leave'),
    ];
  }

  private rearrange(): void {
    const { flow } = this;
    const { app, client } = flow;
    const seats = client.membership?.room.seats.map(({ seat }) => seat) ?? [];
    const start = (content: MatchContent) => {
      app.closeAbove(flow);
      client.send({ type: 'arrange', setup: allRemote(content).setup });
    };
    app.push(new SetupScreen(flow, { seats: seats.with(seats.indexOf('remote'), 'human'), start }));
  }
}
