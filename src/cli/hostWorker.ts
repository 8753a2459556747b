import { parentPort, workerData } from 'node:worker_threads';
import type { HostReport, HostWork } from '../net/HostThread';
import { hostGame } from '../net/server/hostGame';
import { asInputError } from '../sim/InputError';
import type { Entrant } from './entrants';
import { seatPrograms } from './seatPrograms';

const { hosting, entrants, goodbye } = workerData as HostWork;
const report = (message: HostReport) => parentPort?.postMessage(message);

try {
  const { server, port, code, token } = await hostGame(hosting, {
    onStart: (match) => seatPrograms(match, entrants as Entrant[]),
  });
  report({ port, code, token });
  parentPort?.once('message', () => {
    server.close('The host has left');
    Atomics.store(goodbye, 0, 1);
    Atomics.notify(goodbye, 0);
  });
} catch (error) {
  report({ fault: asInputError(error).message });
}
