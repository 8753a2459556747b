import { hillToken } from '../../storage/hillToken';
import type { MatchContent } from '../../storage/matches/MatchContent';
import { urlOf } from '../address';
import type { HillProgress, HillSource, HillStandings, Placing } from '../hill/standings';
import { isLoopback } from '../hosting';
import type { ToClient, ToServer } from '../protocol';
import { askLobby } from './askLobby';

/** A lobby's hill. Each request has a connection of its own. */
export class RemoteHill implements HillSource {
  private readonly url: string;
  private readonly closing = new AbortController();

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
    this.closing.abort();
  }

  private ask<Type extends ToClient['type']>(
    request: ToServer,
    wanted: Type,
    onProgress?: (progress: HillProgress) => void,
  ) {
    let isQueued = false;
    return askLobby(this.url, request, wanted, {
      signal: this.closing.signal,
      takeEarly(message) {
        isQueued = message.type === 'challenging';
        if (message.type === 'challenging') onProgress?.(message.progress);
        return isQueued;
      },
      explainLoss: (reason) =>
        `No answer from ${this.url}: ${reason}${isQueued ? '. Your pack is in its queue, and will be played' : ''}`,
    });
  }
}
