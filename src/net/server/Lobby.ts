import { dirname } from 'node:path';
import { printable } from '../../content/text';
import { InputError } from '../../sim/support/InputError';
import type { HillProgress } from '../hill/standings';
import { allowance, LIMITS } from '../limits';
import { type Claim, HILL_REQUESTS, type Join, type ToClient, type ToServer } from '../protocol';
import type { LobbyHill } from './LobbyHill';
import { USUAL_PACE } from './Lockstep';
import { checkLogic, checkSize } from './lobbyLimits';
import type { Peer } from './Peer';
import { Room } from './Room';
import type { Scoreboard } from './Scoreboard';
import { Server } from './Server';
import { newCode } from './secrets';

/** A tick that starts this long after it was due has missed its turn. */
const LATE_MS = 50;
/** A game may go over its share of the processor by this much before it is stopped. */
const BUSY_BURST_MS = 3000;

/** A server on which peers make their own games. */
export class Lobby extends Server {
  readonly ticks = { run: 0, late: 0, latestMs: 0 };
  private made = 0;
  private readonly attendedAt = new Map<Room, number>();

  constructor(
    private readonly scoreboard: Scoreboard,
    private readonly hill?: LobbyHill,
  ) {
    super();
  }

  override close(reason: string): Promise<void> {
    this.hill?.close();
    return super.close(reason);
  }

  protected override join(peer: Peer, request: Join): void {
    const held = [...this.rooms.values()].find(
      ({ seating, lockstep }) => !lockstep?.isOver && seating.holderOf(request.tokens ?? []),
    );
    const room = request.game === undefined ? held : this.rooms.get(request.game);
    if (room) this.enterRoom(peer, room, request);
    else if (request.game === undefined) this.list(peer);
    else peer.refuse(`There is no game ${request.game}`);
  }

  protected override hearOutside(peer: Peer, message: ToServer): void {
    if (message.type === 'list' || message.type === 'leave') this.list(peer);
    else if (message.type === 'create') this.create(peer, message);
    else if (message.type === 'claim' || message.type === 'scores') this.answerForScores(peer, message);
    else if (HILL_REQUESTS.includes(message.type)) this.answerForHill(peer, message);
  }

  protected override poll(): void {
    super.poll();
    this.removeAbandoned();
  }

  private answerForScores(peer: Peer, message: Claim | { type: 'scores' }): void {
    const { scoreboard } = this;
    void answer(peer, 'table', scoreboard.table.path, async () => ({
      type: 'scores',
      scores: message.type === 'claim' ? await scoreboard.enter(message) : scoreboard.table.read(),
    }));
  }

  private answerForHill(peer: Peer, message: ToServer): void {
    const { hill: lobbyHill } = this;
    if (!lobbyHill) return void peer.refuse('This lobby keeps no hill');
    const { hill } = lobbyHill;
    const tell = (progress: HillProgress) => peer.send({ type: 'challenging', progress });
    void answer(peer, 'hill', hill.file.path, async () => {
      if (message.type === 'fetchPack') return { type: 'pack', code: hill.entry(message.id).code };
      if (message.type === 'hillMatch')
        return { type: 'hillMatch', content: await hill.matchOf(message.first, message.second) };
      if (message.type === 'challenge')
        return { type: 'challenged', placing: await lobbyHill.challenge(message, peer.address, tell) };
      return { type: 'hill', standings: lobbyHill.standings };
    });
  }

  private list(peer: Peer): void {
    this.removeAbandoned();
    const games = [...this.rooms.values()].filter(({ lockstep }) => !lockstep?.isOver).map(({ info }) => info);
    peer.send({ type: 'games', games });
  }

  private create(peer: Peer, { content, isOpen, isLive }: Extract<ToServer, { type: 'create' }>): void {
    const code = isOpen ? '' : newCode();
    this.removeAbandoned();
    // A game that nobody is in makes way, so that abandoned ones cannot fill the lobby.
    const [empty] = [...this.rooms.values()].filter(({ seating }) => seating.present.length === 0);
    if (this.rooms.size >= LIMITS.games && empty) this.remove(empty);
    const busy = allowance(BUSY_BURST_MS, 1000 * LIMITS.lobbyBusyShare);
    const time = (work: () => void, lateMs: number) => {
      const start = performance.now();
      work();
      this.ticks.run++;
      if (lateMs > LATE_MS) this.ticks.late++;
      this.ticks.latestMs = Math.max(this.ticks.latestMs, lateMs);
      if (!busy.tryRemoveTokens(performance.now() - start))
        throw new Error('it is too heavy for this server; host it yourself');
    };
    try {
      if (this.rooms.size >= LIMITS.games) throw new InputError(`The lobby is full, with ${LIMITS.games} games`);
      const room: Room = new Room(++this.made, {
        content,
        code,
        isLive,
        pace: { ...USUAL_PACE, busyShare: LIMITS.lobbyBusyShare },
        asksIfReady: true,
        needsCompany: true,
        limits: { checkLogic, checkSize },
        time,
        onEnd: (fault) => fault !== undefined && this.remove(room),
      });
      this.rooms.set(room.number, room);
      this.enterRoom(peer, room, { code });
    } catch (error) {
      peer.refuse((error as Error).message);
    }
  }

  private removeAbandoned(): void {
    const now = performance.now();
    for (const room of this.rooms.values()) {
      const isWorthKeeping =
        room.lockstep?.isOver === false && now - (this.attendedAt.get(room) ?? now) < LIMITS.abandonedMs;
      if (room.seating.present.length > 0 || !this.attendedAt.has(room)) this.attendedAt.set(room, now);
      if (room.seating.present.length === 0 && !isWorthKeeping) this.remove(room);
    }
  }

  private remove(room: Room): void {
    this.rooms.delete(room.number);
    this.attendedAt.delete(room);
  }
}

/** A fault of the server's own is only logged, since it could give away the `path` of the file that is kept. */
async function answer(peer: Peer, noun: string, path: string, work: () => Promise<ToClient>): Promise<void> {
  try {
    peer.send(await work());
  } catch (error) {
    const { message } = error as Error;
    const isOwnFault = !(error instanceof InputError) || message.includes(dirname(path));
    if (isOwnFault) console.error(printable(message));
    peer.refuse(isOwnFault ? `The server cannot keep its ${noun}` : message);
  }
}
