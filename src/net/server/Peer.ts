import type { Socket } from 'node:net';
import type { TokenBucket } from 'limiter';
import type { WebSocket } from 'ws';
import { firstCharacters, printable } from '../../content/text';
import { InputError } from '../../sim/support/InputError';
import { allowance, LIMITS } from '../limits';
import { GOODBYE, HILL_REQUESTS, readToServer, type ToClient, type ToServer, VERSION } from '../protocol';
import { networkOf } from './peerAddress';

const HEAVY: readonly ToServer['type'][] = ['join', 'create', 'arrange', 'resync', 'claim', 'scores', ...HILL_REQUESTS];
/** The most that a WebSocket's close reason can hold. */
const REASON_BYTES = 123;

/** One connection, as the server has it. Whatever is wrong with what it sends ends it, and nothing else. */
export class Peer {
  readonly network = networkOf(this.address);
  name = '';
  hasGreeted = false;
  /** When it last showed that it is receiving or running the match. */
  followedAt = 0;
  readonly chat = allowance(LIMITS.chat.burst, LIMITS.chat.perSecond);
  private isGone = false;
  private heardAt = performance.now();
  private readonly messages: TokenBucket;
  private readonly bytes = allowance(LIMITS.bytes.burst, LIMITS.bytes.perSecond);

  constructor(
    private readonly socket: WebSocket,
    private readonly tcp: Socket,
    readonly address: string,
    private readonly listener: { onMessage(peer: Peer, message: ToServer): void; onClose(peer: Peer): void },
    speed: number,
  ) {
    this.messages = allowance(LIMITS.messages.burst * speed, LIMITS.messages.perSecond * speed);
    // Part of a long message is a sign of life too.
    tcp.on('data', () => this.hasGreeted && this.admit(0, 0));
    socket.on('message', (data: Buffer) => this.receive(data));
    for (const type of ['ping', 'pong']) socket.on(type, () => this.hasGreeted && this.admit(1, 0));
    // ws closes the socket after any error, such as a message over the limit.
    for (const type of ['close', 'error']) socket.on(type, () => this.lose());
  }

  /** A message that several peers get is given as its JSON. */
  send(message: ToClient | string): void {
    if (this.isGone) return;
    if (this.socket.bufferedAmount > LIMITS.backlogBytes) this.cut();
    else this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  refuse(reason: string, needsCode?: boolean): void {
    this.send({ type: 'refused', reason: firstCharacters(printable(reason), 400), needsCode });
  }

  /** Cuts it off if it has been silent for too long. */
  ping(): void {
    if (performance.now() - this.heardAt > (this.hasGreeted ? LIMITS.silenceMs : LIMITS.greetingMs)) this.cut();
    else this.socket.ping();
  }

  /** It is told why, and not to come back. */
  dismiss(reason: string, code = GOODBYE): void {
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(REASON_BYTES));
    this.socket.close(code, reason.slice(0, read));
    // A flood would otherwise be read until the sender chose to close. A match's last steps may take a while to arrive.
    const grace = setTimeout(() => this.socket.terminate(), code === GOODBYE ? 1000 : LIMITS.greetingMs).unref();
    if (code !== GOODBYE) this.tcp.on('data', () => grace.refresh());
    this.lose();
  }

  cut(): void {
    this.socket.terminate();
    this.lose();
  }

  private lose(): void {
    if (this.isGone) return;
    this.isGone = true;
    this.listener.onClose(this);
  }

  private admit(messages: number, bytes: number): boolean {
    if (this.isGone) return false;
    this.heardAt = performance.now();
    if (this.messages.tryRemoveTokens(messages) && this.bytes.tryRemoveTokens(bytes)) return true;
    this.dismiss('You sent too much, too fast');
    this.socket.pause();
    return false;
  }

  private receive(data: Buffer): void {
    if (!this.admit(1, data.length)) return;
    try {
      const message = readToServer(data.toString());
      if (message.type === 'ack' || message.type === 'receiving') this.followedAt = this.heardAt;
      if (message.type === 'hello') this.greet(message.version);
      else if (!this.hasGreeted) throw new InputError('the first message must be "hello"');
      else if (message.type === 'receiving') return;
      else if (!HEAVY.includes(message.type) || this.admit(LIMITS.heavyMessage, 0))
        this.listener.onMessage(this, message);
    } catch (error) {
      this.dismiss(printable(`Bad input: ${(error as Error).message}`));
    }
  }

  private greet(version: string): void {
    if (version === VERSION) this.hasGreeted = true;
    else this.dismiss(`The versions differ: the host has Cogfront ${VERSION}, and you have ${version}`);
  }
}
