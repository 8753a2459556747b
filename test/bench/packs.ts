import { readFileSync, writeFileSync } from 'node:fs';
import { LocalHill, shippedResultsPath } from '../../src/net/hill/LocalHill';
import { gamesOf, recordOfGames } from '../../src/net/hill/standings';
import { cogfront, folderWith } from '../support/files';
import { figure, report, timed } from './report';

/** No pack was tried on these while it was written. */
const OTHER_MAPS = 'switchback,canyon,random,lagoon,random';
const GAMES = 40;

/** The shipped packs' matches with each other. With COGFRONT_BENCH_WRITE, they replace those that are shipped. */
export async function shippedHill() {
  const hill = new LocalHill(folderWith(), [], false);
  const { rows, games } = await hill.standings();
  hill.close();
  const lines = games.map(({ first, second, winner, ticks, why }) => {
    const played = { winner: winner && (winner === first ? 1 : 2), ticks, why };
    return [`${first} ${second}`, played];
  });
  const before = JSON.parse(readFileSync(shippedResultsPath(), 'utf8'));
  const stale = lines.filter(([pair, played]) => JSON.stringify(before[pair]) !== JSON.stringify(played));
  if (process.env.COGFRONT_BENCH_WRITE)
    writeFileSync(
      shippedResultsPath(),
      `{\n${lines.map(([pair, played]) => `  "${pair}": ${JSON.stringify(played).replace(/[{:,]/g, '$& ').replace('}', ' }')}`).join(',\n')}\n}\n`,
    );
  else report('shipped results that are stale', `${stale.length} of ${games.length}`, 'none', stale.length === 0);

  const heldBy = (id) =>
    rows.filter((other) => other.id !== id && recordOfGames(gamesOf(games, id, other.id), id).losses > 0);
  for (const { id, points } of rows)
    console.log(
      `    ${id.padEnd(10)} ${String(points).padStart(3)}  loses to ${heldBy(id)
        .map((other) => other.id)
        .join(', ')}`,
    );
  const unbeaten = rows.filter(({ id }) => heldBy(id).length === 0);
  report('packs that lose to none', unbeaten.length, 'none', unbeaten.length === 0);
}

export function packs() {
  const env = { COGFRONT_HOME: folderWith() };
  const run = (...args) => JSON.parse(cogfront([...args.map(String), '--json'], { env }).stdout);
  const { rows } = run('hill');
  cogfront(['new', 'pack', 'first'], { env });
  const seconds = timed(() => run('hill', 'first')) / 1000;
  report('the starter against the twelve', `${figure(seconds)} s`, 'under 30 s', seconds < 30);

  const winsOf = (id, level, games) =>
    run('arena', `pack:${id}`, level, '--maps', OTHER_MAPS, '--games', games, '--seed', 7000).results.filter(
      ({ winner }) => winner === 0,
    ).length;
  const [best, weakest] = [rows[0].id, rows.at(-1).id];
  const [high, low] = [winsOf(best, 'normal', GAMES), winsOf(weakest, 'easy', 10)];
  report(`${best} against normal`, `wins ${high} of ${GAMES}`, '80%', high >= 0.8 * GAMES);
  report(`${weakest} against easy`, `wins ${low} of 10`, 'under half', low < 5);
}
