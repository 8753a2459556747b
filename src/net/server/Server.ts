import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { InputError } from '../../sim/support/InputError';
import { LIMITS } from '../limits';
import { HILL_REQUESTS, type Join, type ToServer } from '../protocol';
import { Peer } from './Peer';
import { addressOfPeer } from './peerAddress';
import type { Room } from './Room';

const MS_BETWEEN_PINGS = 2000;

/** Takes connections and puts them in their rooms. On its own it hosts the rooms that it is given; a Lobby lets peers make more. */
export class Server {
  readonly rooms = new Map<number, Room>();
  private readonly peers = new Map<Peer, Room | undefined>();
  private readonly http = createServer(
    { requestTimeout: LIMITS.greetingMs, connectionsCheckingInterval: 1000 },
    (_, response) => response.writeHead(426).end('This is a Cogfront server. Use "cogfront join".\n'),
  );
  private pollTimer: NodeJS.Timeout | undefined = undefined;

  /** Rate limits rise with the `speed` of its matches. */
  constructor(private readonly speed = 1) {}

  /** Returns the port, which is a free one if 0 was asked for. */
  async listen({ port, bind }: { port: number; bind: string }): Promise<number> {
    const { http } = this;
    http.maxConnections = 2 * LIMITS.connections;
    try {
      await once(http.listen(port, bind), 'listening');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === 'EADDRINUSE' ? 'it is in use' : message;
      throw new InputError(`Cannot listen on ${bind}, port ${port}: ${cause}`);
    }
    // Only a web page sends an Origin, and none has any business here.
    const verifyClient = ({ origin }: { origin?: string }) => origin === undefined;
    const sockets = new WebSocketServer({ server: http, maxPayload: LIMITS.messageBytes, verifyClient });
    sockets.on('connection', (socket, request) => this.accept(socket, request));
    // What arrived while this thread was busy is read first.
    this.pollTimer = setInterval(() => setImmediate(() => this.poll()), MS_BETWEEN_PINGS);
    return (http.address() as AddressInfo).port;
  }

  async close(reason: string): Promise<void> {
    clearInterval(this.pollTimer);
    for (const room of this.rooms.values()) room.close(reason);
    for (const peer of this.peers.keys()) peer.dismiss(reason);
    const closed = once(this.http.close(), 'close');
    this.http.closeAllConnections();
    await closed;
  }

  onMessage(peer: Peer, message: ToServer): void {
    const room = this.peers.get(peer);
    const isEntering = message.type === 'join' || message.type === 'create';
    if (isEntering || message.type === 'leave') this.leaveRoom(peer);
    if (isEntering) peer.name = message.name;
    if (message.type === 'join') this.join(peer, message);
    else if (room && this.peers.get(peer)) room.hear(peer, message);
    else this.hearOutside(peer, message);
  }

  onClose(peer: Peer): void {
    this.leaveRoom(peer);
    this.peers.delete(peer);
  }

  protected poll(): void {
    for (const peer of this.peers.keys()) peer.ping();
    for (const room of this.rooms.values()) room.poll();
  }

  /** From a peer that is in no room. */
  protected hearOutside(peer: Peer, message: ToServer): void {
    if (['create', 'list', 'claim', 'scores', ...HILL_REQUESTS].includes(message.type))
      peer.refuse('This is one game, and not a lobby');
  }

  protected join(peer: Peer, request: Join): void {
    const [room] = this.rooms.values();
    this.enterRoom(peer, room, request);
  }

  protected enterRoom(peer: Peer, room: Room, request: Omit<Join, 'type' | 'name'>): void {
    this.peers.set(peer, room);
    if (!room.join(peer, request) && this.peers.has(peer)) this.peers.set(peer, undefined);
  }

  private leaveRoom(peer: Peer): void {
    const room = this.peers.get(peer);
    this.peers.set(peer, undefined);
    room?.leave(peer);
  }

  /** At a limit the oldest connection that is in no game makes way, so that idle ones cannot keep a player out. */
  private accept(socket: WebSocket, request: IncomingMessage): void {
    const peer = new Peer(socket, request.socket, addressOfPeer(request), this, this.speed);
    const all = [...this.peers.keys()];
    const neighbours = all.filter((other) => other.network === peer.network);
    const isFull = all.length >= LIMITS.connections;
    const crowd = neighbours.length >= LIMITS.connectionsAnAddress ? neighbours : isFull && all;
    this.peers.set(peer, undefined);
    if (crowd) (crowd.find((other) => !this.peers.get(other)) ?? peer).dismiss('The server has too many connections');
  }
}
