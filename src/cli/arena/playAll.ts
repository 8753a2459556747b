import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Result, Tournament } from './Tournament';

const BAR_WIDTH = 30;

function showProgress(done: number, all: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / all)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(`\r[${bar}] ${done}/${all}${done === all ? '\n' : ''}`);
}

/** Each worker takes the next game when it is free. The results are in the order of the games. */
export async function playAll(
  tournament: Tournament,
  games: readonly number[],
  folders: readonly string[],
  workerCount: number,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = games.values();
  const work = async () => {
    const worker = new Worker(new URL('arenaWorker.js', import.meta.url), { workerData: { folders, tournament } });
    for (const game of waiting) {
      worker.postMessage(game);
      results.push((await once(worker, 'message'))[0]);
      showProgress(results.length, games.length);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(workerCount, games.length) }, work));
  return results.sort((a, b) => a.game - b.game);
}
