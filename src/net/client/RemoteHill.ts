import { InputError } from '../../sim/support/InputError';
import { hillToken } from '../../storage/hillToken';
import type { MatchContent } from '../../storage/matches/MatchContent';
import { urlOf } from '../address';
import type { HillProgress, HillSource, HillStandings, Placing } from '../hill/standings';
import { isLoopback } from '../hosting';
import type { ToClient, ToServer } from '../protocol';
import { Connection } from './Connection';

/** A lobby's hill. Each request has a connection of its own. */
export class RemoteHill implements HillSource {
  private readonly url: string;
  private readonly open = new Set<Connection>();

  constructor(
    private readonly home: string,
    address: string,
    private readonly author: string,
  ) {
    this.url = urlOf(address);
  }

  async standings(): Promise<HillStandings> {
    return (await this.ask({ type: 'hill' }, 'hill')).standings;
  }

  async challenge(code: string, onProgress: (progress: HillProgress) => void): Promise<Placing> {
    const host = new URL(this.url).hostname.replace(/^\[|\]$/g, '');
    const token = hillToken(this.home, isLoopback(host) ? 'localhost' : host);
    return (await this.ask({ type: 'challenge', name: this.author, token, code }, 'challenged', onProgress)).placing;
  }

  async codeOf(id: string): Promise<string> {
    return (await this.ask({ type: 'fetchPack', id }, 'pack')).code;
  }

  async matchOf(first: string, second: string): Promise<MatchContent> {
    return (await this.ask({ type: 'hillMatch', first, second }, 'hillMatch')).content;
  }

  close(): void {
    for (const connection of this.open) connection.close();
  }

  private ask<Type extends ToClient['type']>(
    request: ToServer,
    wanted: Type,
    onProgress?: (progress: HillProgress) => void,
  ) {
    return new Promise<Extract<ToClient, { type: Type }>>((resolve, reject) => {
      let isQueued = false;
      const connection: Connection = new Connection(this.url, {
        hear: (answer) => {
          isQueued = answer.type === 'challenging';
          if (answer.type === 'challenging') return onProgress?.(answer.progress);
          connection.close();
          this.open.delete(connection);
          if (answer.type === wanted) resolve(answer as Extract<ToClient, { type: Type }>);
          else reject(new InputError(answer.type === 'refused' ? answer.reason : 'It is not a lobby'));
        },
        lose: (reason) =>
          reject(
            new InputError(
              `No answer from ${this.url}: ${reason}${isQueued ? '. Your pack is in its queue, and will be played' : ''}`,
            ),
          ),
      });
      this.open.add(connection);
      connection.send(request);
    });
  }
}
