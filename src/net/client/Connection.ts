import { WebSocket } from 'ws';
import { printable } from '../../content/text';
import { faultOf, InputError } from '../../sim/InputError';
import { DEFAULT_PORT, GOODBYE, readToClient, type ToClient, type ToServer, VERSION } from '../protocol';

/** The host pings every two seconds. */
const SILENCE_MS = 6000;
const MOST_BYTES = 64 * 2 ** 20;

/** `HOST`, `HOST:PORT`, or a `ws://` or `wss://` URL. */
export function urlOf(address: string): string {
  const typed = address.trim();
  const isUrl = typed.includes('://');
  const written = isUrl ? typed : `ws://${typed}${/:\d+\/?$/.test(typed) ? '' : `:${DEFAULT_PORT}`}`;
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !['ws:', 'wss:'].includes(url.protocol) || url.hash !== '')
    throw new InputError(`"${printable(typed)}" is not an address; write one like 192.168.1.5:${DEFAULT_PORT}`);
  return url.href;
}

export interface ConnectionListener {
  /** It throws an InputError at what makes no sense. */
  hear(message: ToClient): void;
  /** Called once. It `isFinal` if trying again would not help. */
  lose(reason: string, isFinal: boolean): void;
}

/** One socket to a host, which checks all that it hears. */
export class Connection {
  private readonly socket: WebSocket;
  private readonly silence = setTimeout(() => this.lose('the host does not answer', false), SILENCE_MS);
  private waiting: ToServer[] = [{ type: 'hello', version: VERSION }];
  private isOver = false;

  constructor(
    url: string,
    private readonly listener: ConnectionListener,
  ) {
    this.socket = new WebSocket(url, { maxPayload: MOST_BYTES, perMessageDeflate: false })
      .on('open', () => {
        for (const message of this.waiting.splice(0)) this.send(message);
      })
      .on('ping', () => this.isOver || this.silence.refresh())
      .on('message', (data: Buffer) => this.receive(data))
      .on('error', ({ code, message }: NodeJS.ErrnoException) =>
        this.lose(code === 'ECONNREFUSED' ? 'nothing is listening there' : message, false),
      )
      .on('close', (code, reason) => this.lose(reason.toString() || 'the connection was lost', code === GOODBYE));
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

  private receive(data: Buffer): void {
    if (this.isOver) return;
    this.silence.refresh();
    const fault = faultOf(() => this.listener.hear(readToClient(data.toString())));
    if (fault) this.lose(`Bad input from the host: ${fault}`, true);
  }

  private lose(reason: string, isFinal: boolean): void {
    if (this.isOver) return;
    this.close();
    this.listener.lose(printable(reason), isFinal);
  }
}
