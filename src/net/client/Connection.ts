import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { printable } from '../../content/text';
import { CLOSED, GOODBYE, readToClient, type ToClient, type ToServer, VERSION } from '../protocol';

/** The host pings every two seconds. */
const SILENCE_MS = 6000;
const MS_BETWEEN_REPORTS = 500;
const MOST_BYTES = 64 * 2 ** 20;

/** Trying again may help if the line is `cut`, or `refused` since nothing listens. `dismissed` is for this peer alone. */
export type Loss = 'cut' | 'refused' | 'dismissed' | 'gone';
const LOSSES: Readonly<Record<number, Loss>> = { [CLOSED]: 'gone', [GOODBYE]: 'dismissed' };

export interface ConnectionListener {
  /** It throws at what makes no sense. */
  onMessage(message: ToClient): void;
  /** This much of a long message has arrived. */
  progress?(bytes: number): void;
  /** Called once. */
  onClose(reason: string, loss: Loss): void;
}

/** One socket to a host, which checks all that it hears. */
export class Connection {
  private readonly socket: WebSocket;
  private readonly silence = setTimeout(() => this.checkSilence(), SILENCE_MS);
  private tcp: Socket | undefined = undefined;
  /** Since the last whole message: how much has arrived, and when that or a report of progress was. */
  private partial = { bytes: 0, at: 0 };
  private waiting: ToServer[] = [{ type: 'hello', version: VERSION }];
  private isOver = false;

  constructor(
    url: string,
    private readonly listener: ConnectionListener,
  ) {
    this.socket = new WebSocket(url, { maxPayload: MOST_BYTES, perMessageDeflate: false })
      .on('upgrade', ({ socket }) => {
        this.tcp = socket;
      })
      .on('open', () => {
        this.tcp?.prependListener('data', ({ length }: Buffer) => this.count(length));
        for (const message of this.waiting.splice(0)) this.send(message);
      })
      .on('ping', () => {
        this.partial.bytes = 0;
      })
      .on('message', (data: Buffer) => this.receive(data))
      .on('error', ({ code, message }: NodeJS.ErrnoException) =>
        code === 'ECONNREFUSED' ? this.lose('nothing is listening there', 'refused') : this.lose(message, 'cut'),
      )
      .on('close', (code, reason) => this.lose(reason.toString() || 'the connection was lost', LOSSES[code] ?? 'cut'));
  }

  send(message: ToServer): void {
    if (this.socket.readyState === WebSocket.CONNECTING) this.waiting.push(message);
    else this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.isOver = true;
    clearTimeout(this.silence);
    this.socket.close();
    setTimeout(() => this.socket.terminate(), 500).unref();
  }

  /** Any byte is a sign of life. Behind a long message the host's pings go unanswered, so it is told why. */
  private count(bytes: number): void {
    if (this.isOver) return;
    const { partial } = this;
    const now = performance.now();
    this.silence.refresh();
    if (partial.bytes === 0) partial.at = now;
    partial.bytes += bytes;
    if (now - partial.at < MS_BETWEEN_REPORTS) return;
    partial.at = now;
    this.send({ type: 'receiving' });
    this.listener.progress?.(partial.bytes);
  }

  /** What arrived while this thread was busy is read first. */
  private checkSilence(): void {
    const read = this.tcp?.bytesRead;
    setImmediate(() => {
      if (read === this.tcp?.bytesRead) this.lose('the host does not answer', 'cut');
      else if (!this.isOver) this.silence.refresh();
    });
  }

  private receive(data: Buffer): void {
    if (this.isOver) return;
    this.partial.bytes = 0;
    try {
      this.listener.onMessage(readToClient(data.toString()));
    } catch (error) {
      // No schema can rule out every state that the rules never reach, so any fault counts.
      if (this.isOver) throw error;
      this.lose(`Bad input from the host: ${(error as Error).message}`, 'dismissed');
    }
  }

  private lose(reason: string, loss: Loss): void {
    if (this.isOver) return;
    this.close();
    this.listener.onClose(printable(reason), loss);
  }
}
