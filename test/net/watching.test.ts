import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { progressOf } from '../../src/net/client/progressOf';
import { hashOf } from '../../src/sim/Snapshot';
import { gameOf, reaches, stillGame } from '../support/hosted';
import { next } from '../support/network';

const TWO_MINUTES = 2400;
let said = 0;

async function watched(options) {
  const game = await stillGame(['remote', 'idle'], options);
  const ann = game.enter({ name: '歯車🙂' });
  await next(ann, 'start');
  const watcher = game.enter({ seat: 0 });
  await next(watcher, 'progress');
  return { ...game, ann, watcher, host: game.room.lockstep.match.game };
}

/** Resolves once the client has run all that the host had sent. */
async function settled(client) {
  const text = `${++said}`.padEnd(200, '齿轮');
  client.send({ type: 'chat', text });
  const line = await next(client, 'chat', (heard) => heard.text === text);
  if (client.lockstep) await new Promise((resolve) => client.lockstep.afterSteps(resolve));
  return line;
}

test('a watcher waits, then stays two minutes behind however they ask, and catches up at the end', async () => {
  const { watcher, run, enter, host, ann } = await watched();
  expect(progressOf(watcher)).toBe('Watching starts in 02:00');
  run(TWO_MINUTES - 1);
  await settled(watcher);
  expect(watcher.lockstep).toBeUndefined();
  run(1 + 450);
  await settled(watcher);
  expect(gameOf(watcher).ticks).toBe(450);

  const later = enter({ name: '歯車🙂' });
  watcher.send({ type: 'resync' });
  await Promise.all([next(watcher, 'start'), next(later, 'start')]);
  await Promise.all([settled(watcher), settled(later)]);
  expect([gameOf(watcher).ticks, gameOf(later).ticks]).toEqual([450, 450]);
  expect([(await settled(ann)).name, (await settled(later)).name]).toEqual(['歯車🙂', '歯車🙂 2']);

  watcher.send({ type: 'pause', isPaused: true });
  expect((await next(watcher, 'refused')).reason).toBe('A watcher cannot pause');
  host.events.deliver({ type: 'surrender', player: 2 });
  run(1);
  await next(watcher, 'end');
  expect([hashOf(gameOf(watcher)), watcher.desyncs]).toEqual([hashOf(host), 0]);
});

test('when the host leaves, a watcher who is still waiting gets all of the match', async () => {
  const { watcher, run, server, host } = await watched();
  run(100);
  server.close('The host has left');
  const [{ match }] = await Promise.all([next(watcher, 'start'), next(watcher, 'lost')]);
  expect([match.game.ticks, hashOf(match.game)]).toEqual([100, hashOf(host)]);
});

test('a game that allows it is watched live', async () => {
  const { watcher, run } = await watched({ isLive: true });
  run(5);
  await reaches(watcher, 5);
  expect(gameOf(watcher).ticks).toBe(5);
});

test('a desync report, which names what is under the fog, waits for the match to stop', async () => {
  const { ann, run, server } = await watched();
  const reports = join(ann.home, 'reports');
  gameOf(ann).units.ownedBy(2)[0].hp = 1499;
  run(20);
  const { text } = await next(ann, 'chat', (line) => line.text.startsWith('Out of step'));
  expect([text, existsSync(reports)]).toEqual(['Out of step, and put right. A report follows in two minutes', false]);
  server.close('The host has left');
  await next(ann, 'chat', (line) => line.text.includes('hp: 1499 here, 1500 at the host'));
  expect(readdirSync(reports)).toHaveLength(1);
});
