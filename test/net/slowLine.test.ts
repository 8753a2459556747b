import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterEach, expect, test, vi } from 'vitest';
import { LockstepClient } from '../../src/net/client/LockstepClient';
import { progressOf } from '../../src/net/client/progressOf';
import { own, reaches, stillGame } from '../support/hosted';
import { next } from '../support/network';

afterEach(() => vi.useRealTimers());

test('a snapshot that takes half a minute to arrive times nobody out, and shows its progress', async () => {
  const { enter, address, server, room, run } = await stillGame();
  // What the host sends is held here once it has let the guest in, and passed on by hand.
  let [near, far, held] = [];
  const proxy = createServer((socket) => {
    [near, far] = [socket.setNoDelay(), connect(Number(address.split(':')[1]), '127.0.0.1')];
    near.on('error', () => {}).pipe(far.on('error', () => {}));
    far.once('data', (upgrade) => {
      near.write(upgrade);
      held = Buffer.alloc(0);
      far.on('data', (data) => (held = Buffer.concat([held, data])));
    });
  });
  own({ close: () => [near.destroy(), far.destroy(), proxy.close()] });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const ann = enter({}, `127.0.0.1:${proxy.address().port}`);
  const turn = () => new Promise(setImmediate);
  while (!held?.includes('"token"')) await turn();
  const [peer] = room.seating.present;
  const pass = async (bytes) => {
    near.write(held.subarray(0, bytes));
    held = held.subarray(bytes);
    await once(ann.connection.tcp, 'data');
  };
  await pass(held.indexOf('"packed"'));
  const [piece, shown] = [Math.floor(held.length / 11), new Set()];
  for (let count = 0; count < 10; count++) {
    vi.advanceTimersByTime(3000);
    await turn();
    server.poll();
    await pass(piece);
    while (count > 0 && peer.followedAt < performance.now()) await turn();
    shown.add(progressOf(ann));
  }
  expect(shown.size).toBe(10);
  expect([...shown].at(-1)).toMatch(/^Receiving the match: (8\d|9\d)% of \d+ kB$/);
  vi.useRealTimers();
  await Promise.all([next(ann, 'start'), pass(held.length)]);
  far.pipe(near);
  run(3);
  await reaches(ann, 3);
  expect([ann.cutAt, room.seating.present]).toEqual([undefined, [peer]]);
});

test('a copy that is far behind asks for a snapshot only if it is not gaining', async () => {
  const { enter, room } = await stillGame();
  await next(enter(), 'start');
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  vi.advanceTimersByTime(10_000);
  const send = vi.fn();
  const lockstep = new LockstepClient(
    { packed: room.broadcast.snapshot(), seat: 1, tickMs: 50 },
    { send, stepped() {} },
  );
  // It is held up, as by a slow bot.
  lockstep.match.seat(1, { waiting: new Promise(() => {}) });
  const arrive = (steps, run) => {
    vi.advanceTimersByTime(10_000);
    lockstep.queue.splice(0, run);
    for (let count = 0; count < steps; count++) lockstep.take({ type: 'step' });
    return send.mock.calls.length;
  };
  expect([arrive(2000, 0), arrive(200, 300), arrive(200, 300), arrive(200, 300), arrive(200, 100)]).toEqual([
    0, 0, 0, 0, 1,
  ]);
});
