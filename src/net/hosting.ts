import { networkInterfaces } from 'node:os';
import { stateAt } from '../storage/matches/Keyframe';
import type { MatchContent } from '../storage/matches/MatchContent';
import { lastOf, type Recording } from '../storage/matches/Recording';
import { withPort } from './address';
import type { Pace } from './server/Lockstep';
import type { RoomOptions } from './server/Room';

export const LOOPBACK = '127.0.0.1';
export const EVERYWHERE = '0.0.0.0';

/** One game to host, as plain data. The host's own seat in it, if any, is `human`. */
export interface Hosting extends Pick<RoomOptions, 'content' | 'saved' | 'asksIfReady' | 'isLive'> {
  readonly bind: string;
  /** By default the usual one, or if that is taken, any. */
  readonly port?: number;
  /** By default a random one. */
  readonly code?: string;
  readonly pace?: Partial<Pace>;
}

/** To the server every person is remote, the host included. */
export const allRemote = (content: MatchContent): MatchContent => ({
  ...content,
  setup: { ...content.setup, seats: content.setup.seats.map((seat) => (seat === 'human' ? 'remote' : seat)) },
});

export function savedGame(recording: Recording): Pick<Hosting, 'content' | 'saved'> {
  const { mode, setup, modules, units, samples } = recording;
  return { content: { mode, setup, modules, units }, saved: { state: stateAt(lastOf(recording)), samples } };
}

export const isLoopback = (bind: string): boolean => /^(127\.|::1$|localhost$)/.test(bind);

const isEverywhere = (bind: string) => bind === EVERYWHERE || bind === '::';

/** What its own machine calls a server that listens there. */
export const ownAddressOf = (bind: string, port: number): string =>
  withPort(isEverywhere(bind) ? LOOPBACK : bind, port);

/** What others would. */
export function addressesOf(bind: string, port: number): string[] {
  const outward = isEverywhere(bind) ? Object.values(networkInterfaces()).flat() : [];
  const hosts = outward.flatMap((found) => (found?.family === 'IPv4' && !found.internal ? found.address : []));
  return hosts.length > 0 ? hosts.map((host) => withPort(host, port)) : [ownAddressOf(bind, port)];
}
