import { parentPort, workerData } from 'node:worker_threads';
import type { HostReport, HostWork } from '../net/HostThread';
import { hostGame } from '../net/server/hostGame';
import { asInputError } from '../sim/support/InputError';
import type { Entrant } from './entrants';
import { seatPrograms } from './seatPrograms';

const { hosting, entrants, goodbye } = workerData as HostWork;
const report = (message: HostReport) => parentPort?.postMessage(message);

try {
  const { server, room, port, code, token } = await hostGame(hosting, {
    onStart: (match) => seatPrograms(match, entrants as Entrant[]),
  });
  report({ port, code, token });
  parentPort?.once('message', () => {
    // Watchers, and those on slow lines, may still be on their way to the ending.
    if (room.lockstep?.isOver) room.emptied().then(() => server.close('The match is over'));
    else server.close('The host has left');
    Atomics.store(goodbye, 0, 1);
    Atomics.notify(goodbye, 0);
  });
} catch (error) {
  report({ fault: asInputError(error).message });
}
