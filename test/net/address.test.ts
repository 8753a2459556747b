import { expect, test } from 'vitest';
import { bindOf, urlOf } from '../../src/net/address';
import { addressOfPeer } from '../../src/net/server/peerAddress';

test.each([
  ['example.com', 'ws://example.com:7460/'],
  [' 192.168.1.5:81/ ', 'ws://192.168.1.5:81/'],
  ['wss://example.com/games', 'wss://example.com/games'],
  ['::1', 'ws://[::1]:7460/'],
  ['[::1]', 'ws://[::1]:7460/'],
  ['[::1]:81', 'ws://[::1]:81/'],
  ['2001:db8::5', 'ws://[2001:db8::5]:7460/'],
  ['2001:db8::7334', 'ws://[2001:db8::7334]:7460/'],
  ['2001:db8:0:0:0:0:1:7334', 'ws://[2001:db8::1:7334]:7460/'],
  ['2001:db8::5:40000', 'ws://[2001:db8::5]:40000/'],
  ['wss://2001:db8::5', 'wss://[2001:db8::5]/'],
])('%s is the address %s', (typed, url) => expect(urlOf(typed)).toBe(url));

test.each([
  ['::1:7460', 'in brackets: [::1]:7460, or [::1:7460] if it has no port'],
  ['2001:db8:::5', 'write one like [2001:db8::5]:7460'],
  ['fe80::1%eth0', 'cannot have a zone'],
  ['no such:place', 'write one like 192.168.1.5:7460'],
])('%s gets a hint', (typed, hint) => expect(() => urlOf(typed)).toThrow(hint));

test('an address to listen on may be in brackets, and has no port', () => {
  expect(['[::1]', '::', 'localhost'].map(bindOf)).toEqual(['::1', '::', 'localhost']);
  for (const typed of ['[::1]:7460', '127.0.0.1:7460']) expect(() => bindOf(typed)).toThrow('--port');
});

test.each([
  ['127.0.0.1', undefined, '127.0.0.1'],
  ['::ffff:127.0.0.1', '203.0.113.7', '203.0.113.7'],
  ['::1', '198.51.100.1, 2001:db8::5', '2001:db8::5'],
  ['127.0.0.1', 'unknown', '127.0.0.1'],
  ['::ffff:192.0.2.9', '203.0.113.7', '192.0.2.9'],
])('a peer at %s that is forwarded for %s has the address %s', (remoteAddress, forwarded, address) => {
  expect(addressOfPeer({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } })).toBe(address);
});
