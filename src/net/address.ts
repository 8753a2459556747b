import { isIPv6 } from 'node:net';
import { printable } from '../content/text';
import { InputError } from '../sim/support/InputError';
import { DEFAULT_PORT } from './protocol';

export const withPort = (host: string, port: number | string): string => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** `HOST`, `HOST:PORT`, or a `ws://` or `wss://` URL. */
export function urlOf(address: string): string {
  const typed = address.trim();
  const [, scheme = '', place, path] = /^([^/]*:\/\/)?([^/]*)(.*)$/s.exec(typed) as RegExpExecArray;
  const host = bracketed(place);
  const written = scheme ? scheme + host + path : `ws://${host}${/:\d+$/.test(host) ? '' : `:${DEFAULT_PORT}`}${path}`;
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url && ['ws:', 'wss:'].includes(url.protocol) && url.hash === '') return url.href;
  const hint = /:.*%/.test(place)
    ? 'an IPv6 address cannot have a zone here, so use another address of that computer'
    : `write one like ${/:.*:/.test(place) ? '[2001:db8::5]' : '192.168.1.5'}:${DEFAULT_PORT}`;
  throw new InputError(`"${printable(typed)}" is not an address; ${hint}`);
}

/** A bare IPv6 address is taken as it is, unless its last part could as well be a port. */
function bracketed(place: string): string {
  const [, before = '', port] = /^(.*):(\d{2,5})$/.exec(place) ?? [];
  if (!isIPv6(before)) return isIPv6(place) ? `[${place}]` : place;
  if (!isIPv6(place)) return withPort(before, port);
  throw new InputError(`Put an IPv6 address in brackets: ${withPort(before, port)}, or [${place}] if it has no port`);
}

/** What to listen on. An IPv6 address may be in brackets, as it is for joining. */
export function bindOf(typed: string): string {
  const host = typed.replace(/^\[(.*)\]$/, '$1');
  if (isIPv6(host) || !host.includes(':')) return host;
  throw new InputError(
    `Cannot listen on "${typed}": give an address alone, such as 0.0.0.0 or ::, and the port with --port`,
  );
}
