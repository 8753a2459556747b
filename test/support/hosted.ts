import { afterEach } from 'vitest';
import { Client } from '../../src/net/client/Client';
import { hostGame } from '../../src/net/server/hostGame';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { folderWith } from './files';
import { endedAfterEach, next } from './network';
import { shipped } from './shipped';

export const own = endedAfterEach(afterEach);
export const gameOf = (client) => client.lockstep.match.game;
export const reaches = (client, ticks) => next(client, 'step', () => gameOf(client).ticks >= ticks);

/** A game on loopback whose clock stands still, and is stepped by `run`. */
export async function stillGame(seats = ['remote', 'idle'], { map = 'scrapyard', ...options } = {}) {
  const home = folderWith();
  const content = contentOf(shipped.library.rules(), { map: shipped.map(map), seats, seed: 1 });
  const hosting = { content, bind: '127.0.0.1', port: 0, asksIfReady: false, pace: { speed: 200 }, ...options };
  const { server, room, port, code } = await hostGame(hosting, { time() {} });
  const address = `127.0.0.1:${port}`;
  own(server);
  return {
    server,
    room,
    home,
    address,
    code,
    enter: (more, at = address) => own(new Client(home, at, { name: '', code, ...more })),
    run(ticks) {
      const { lockstep } = room;
      for (let left = ticks; left > 0 && !lockstep.match.game.outcome; left--) lockstep.sendStep(lockstep.tick());
      if (lockstep.match.game.outcome) room.end(lockstep.stop());
    },
  };
}
