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
export class HostThread {
  readonly ownAddress: string;
  readonly addresses: readonly string[];
  readonly isLocal: boolean;

  private constructor(
    private readonly worker: Worker,
    private readonly work: HostWork,
    port: number,
    readonly code: string,
    readonly token?: string,
  ) {
    const { bind } = work.hosting;
    this.ownAddress = ownAddressOf(bind, port);
    this.addresses = addressesOf(bind, port);
    this.isLocal = isLoopback(bind);
  }

  static async start(hosting: Hosting, entrants: readonly string[] = []): Promise<HostThread> {
    const work = { hosting, entrants, goodbye: new Int32Array(new SharedArrayBuffer(4)) };
    const worker = new Worker(new URL('hostWorker.js', import.meta.url), { workerData: work });
    const [report] = (await once(worker, 'message')) as [HostReport];
    if ('fault' in report) throw new InputError(report.fault);
    return new HostThread(worker, work, report.port, report.code, report.token);
  }

  /** It waits for the goodbyes to go out, since the process may be about to end. */
  stop(): void {
    this.worker.postMessage('stop');
    Atomics.wait(this.work.goodbye, 0, 0, LONGEST_GOODBYE_MS);
  }
}
