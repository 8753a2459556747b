import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import { isLoopback } from '../hosting';

const unmapped = (address: string) => address.replace(/^::ffff:(?=\d+\.)/i, '');

/** A proxy on this machine puts its client last in X-Forwarded-For. From anywhere else, that header could say anything. */
export function addressOfPeer({ socket, headers }: IncomingMessage): string {
  const direct = unmapped(socket.remoteAddress ?? '');
  const forwarded = String(headers['x-forwarded-for']).split(',').pop()?.trim() ?? '';
  return isLoopback(direct) && isIP(forwarded) ? unmapped(forwarded) : direct;
}

/** What the limits for an address go by. One IPv6 subscriber has a whole /64. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}
