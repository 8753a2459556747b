import { Piscina } from 'piscina';
import { clamp } from '../../sim/measures';
import { progressBar } from '../progressBar';
import type { Result, Tournament } from './Tournament';

/** The results are in the order of the games. */
export async function playAll(
  tournament: Tournament,
  games: readonly number[],
  folders: readonly string[],
  workerCount: number,
): Promise<Result[]> {
  const threads = clamp(games.length, 1, workerCount);
  const pool = new Piscina<number, Result>({
    filename: new URL('arenaWorker.js', import.meta.url).href,
    workerData: { folders, tournament },
    minThreads: threads,
    maxThreads: threads,
  });
  const bar = progressBar('{value}/{total}, {eta_formatted} left');
  bar.start(games.length, 0);
  const results: Result[] = [];
  const waiting = games.values();
  // A queued task takes over a kilobyte, so the pool is given no more than it can run.
  const feed = async () => {
    for (const game of waiting) bar.update(results.push(await pool.run(game)));
  };
  try {
    await Promise.all(Array.from({ length: threads }, feed));
    return results.sort((a, b) => a.game - b.game);
  } finally {
    bar.stop();
    await pool.destroy();
  }
}
