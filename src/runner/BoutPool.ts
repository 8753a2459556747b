import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import type { Bout } from '../modes/skirmish/bout';
import type { DesignSearch } from '../search/DesignSearch';
import type { Trial } from '../search/trial';
import type { Catalogue } from '../sim/design/Catalogue';
import type { ModuleDefinition, UnitDefinition } from '../sim/design/definitions';
import { shippedFolder } from '../storage/folders';

export interface BoutContent {
  readonly modules: readonly ModuleDefinition[];
  readonly designs: readonly UnitDefinition[];
}

/** A search keeps no more threads than this busy. */
const MOST_THREADS = 16;

/** Threads that fight bouts. */
export class BoutPool {
  private readonly pool: Piscina<Trial, Bout>;

  constructor({ modules, designs }: Catalogue, threads = Math.min(MOST_THREADS, availableParallelism())) {
    const workerData: BoutContent = { modules, designs: designs.map(({ definition }) => definition) };
    this.pool = new Piscina({
      filename: pathToFileURL(join(shippedFolder(), 'dist/boutWorker.js')).href,
      workerData,
      minThreads: threads,
      maxThreads: threads,
      // A bout takes milliseconds, so a thread should have its next at hand.
      concurrentTasksPerWorker: 2,
    });
  }

  fight(trial: Trial): Promise<Bout> {
    return this.pool.run(trial);
  }

  /** Runs a search to its end. It is rejected if the pool is closed first. */
  async finish(search: DesignSearch, onBout = () => {}): Promise<void> {
    const underWay: Promise<Bout>[] = [];
    while (!search.isDone) {
      while (underWay.length < Math.min(search.state.queue.length, 4 * MOST_THREADS)) {
        const bout = this.fight(search.trialAt(underWay.length));
        // Only the first failure is awaited.
        bout.catch(() => {});
        underWay.push(bout);
      }
      search.record(await (underWay.shift() as Promise<Bout>));
      onBout();
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
