import { InputError } from '../../sim/support/InputError';
import type { ToClient, ToServer } from '../protocol';
import { Connection } from './Connection';

interface Options {
  /** It drops the connection, and no answer comes. */
  readonly signal?: AbortSignal;
  /** Returns whether it has taken a message that comes before the answer. */
  takeEarly?(message: ToClient): boolean;
  /** The error's text, given why the connection ended. */
  explainLoss?(reason: string): string;
}

/** One request and its answer, on a connection of their own. */
export function askLobby<Type extends ToClient['type']>(
  url: string,
  request: ToServer,
  wanted: Type,
  { signal, takeEarly, explainLoss = String }: Options = {},
): Promise<Extract<ToClient, { type: Type }>> {
  return new Promise((resolve, reject) => {
    const close = () => {
      signal?.removeEventListener('abort', close);
      connection.close();
    };
    const connection = new Connection(url, {
      onMessage(answer) {
        if (takeEarly?.(answer)) return;
        close();
        if (answer.type === wanted) resolve(answer as Extract<ToClient, { type: Type }>);
        else reject(new InputError(answer.type === 'refused' ? answer.reason : 'It is not a lobby'));
      },
      onClose(reason) {
        close();
        reject(new InputError(explainLoss(reason)));
      },
    });
    signal?.addEventListener('abort', close);
    connection.send(request);
  });
}
