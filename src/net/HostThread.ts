import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '../sim/support/InputError';
import { addressesOf, type Hosting, isLoopback, ownAddressOf } from './hosting';

const LONGEST_GOODBYE_MS = 500;

export interface HostWork {
  readonly hosting: Hosting;
  /** By seat, as the command line gave them. */
  readonly entrants: readonly string[];
  /** The worker sets this to 1 once everyone has been told that it is stopping. */
  readonly goodbye: Int32Array;
}

export type HostReport = { port: number; code: string; token?: string } | { fault: string };

/** A hosted game in a thread of its own, so that it runs on for the others when the host's terminal stalls. */
export async function startHostThread(hosting: Hosting, entrants: readonly string[] = []) {
  const { bind } = hosting;
  const work: HostWork = { hosting, entrants, goodbye: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL('hostWorker.js', import.meta.url), { workerData: work });
  const [report] = (await once(worker, 'message')) as [HostReport];
  if ('fault' in report) throw new InputError(report.fault);
  return {
    ...report,
    ownAddress: ownAddressOf(bind, report.port),
    addresses: addressesOf(bind, report.port),
    isLocal: isLoopback(bind),
    /** It waits for the goodbyes to go out, since the process may be about to end. */
    stop(): void {
      worker.postMessage('stop');
      Atomics.wait(work.goodbye, 0, 0, LONGEST_GOODBYE_MS);
    },
  };
}

export type HostThread = Awaited<ReturnType<typeof startHostThread>>;
