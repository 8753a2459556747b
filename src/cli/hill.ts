import { padded, widthOf } from '../content/text';
import { RemoteHill } from '../net/client/RemoteHill';
import { LocalHill } from '../net/hill/LocalHill';
import {
  describePlacing,
  describeProgress,
  describeUnplayed,
  gamesOf,
  type HillProgress,
  type HillSource,
  type HillStandings,
  type Placing,
  recordOfGames,
  resultWord,
} from '../net/hill/standings';
import { watchHillMatch } from '../runner/HillRunner';
import { InputError } from '../sim/support/InputError';
import { Settings } from '../storage/Settings';
import { isPack, packOf } from './entrants';
import { type ModOptions, openWorkspace } from './openMods';
import { type JsonOption, printOutput } from './printOutput';
import { progressBar } from './progressBar';
import { codeOfFile, importCode } from './share';

interface HillOptions extends ModOptions, JsonOption {
  readonly server?: string;
  readonly name?: string;
  readonly fetch?: string;
  readonly watch?: string;
  readonly remove?: string;
}

export async function hill(pack: string | undefined, options: HillOptions): Promise<void> {
  const { server, fetch, watch, remove } = options;
  if ([pack, fetch, watch, remove].filter((asked) => asked !== undefined).length > 1)
    throw new InputError('Give only one of a pack, --fetch, --watch and --remove');
  const workspace = openWorkspace(options);
  const { home, mods } = workspace;
  const source: HillSource =
    server === undefined
      ? new LocalHill(home, options.mod)
      : new RemoteHill(home, server, options.name ?? new Settings(home).name);
  const bar = progressBar('{note}');
  const onProgress = (progress: HillProgress) =>
    bar.start(Math.max(1, progress.of), progress.played, { note: describeProgress(progress) });
  const print = (json: object, lines: readonly string[]) => {
    bar.stop();
    printOutput(options, json, lines);
  };
  try {
    if (pack !== undefined) {
      const code = codeOfFile(mods, mods.fileOf('packs', isPack(pack) ? packOf(pack) : pack));
      const placing = await source.challenge(code, onProgress);
      print(jsonOf(placing), [...tableOf(placing.standings, placing.id), describePlacing(placing)]);
    } else if (fetch !== undefined) {
      await importCode([await source.codeOf(fetch)], options);
    } else if (remove !== undefined) {
      await source.remove?.(remove);
      print({ removed: remove }, [`${remove} is off your hill. Its file stays as it is.`]);
    } else if (watch !== undefined) {
      const [first, second, ...rest] = watch.split(',').map((id) => id.trim());
      if (!second || rest.length > 0) throw new InputError('--watch takes the ids of two packs, with a comma between');
      const runner = watchHillMatch(home, await source.matchOf(first, second));
      await (await import('./startAt')).startAt(workspace, ({ screenFor }) => screenFor(runner));
    } else {
      const standings = await source.standings(onProgress);
      print(standings, tableOf(standings));
    }
  } finally {
    bar.stop();
    source.close();
  }
}

function jsonOf({ id, rank, of, stays, standings: { rows, games } }: Placing): object {
  const results = rows.flatMap((other) => {
    const between = gamesOf(games, id, other.id);
    return other.id === id || other.fault ? [] : { against: other.id, ...recordOfGames(between, id), games: between };
  });
  return { rank, of, results, stays, hill: rows };
}

/** With `own`, each row says how that pack did against it. */
function tableOf(standings: HillStandings, own?: string): string[] {
  const { rows, games } = standings;
  if (rows.length === 0) return ['The hill is empty.'];
  const width = Math.max(...rows.map(({ id }) => widthOf(id)), 4);
  const authors = Math.max(...rows.map(({ author }) => widthOf(author)), 6);
  const lines = rows.map(({ id, author, age, points, wins, losses, draws, fault }, index) => {
    const names = `${padded(id, width)}  ${padded(author, authors)} `;
    if (fault) return ` -  ${names}  cannot play by today's rules: ${fault}`;
    const figures = [points, wins, losses, draws, age].map((figure) => String(figure).padStart(6)).join('');
    const between = own === undefined || id === own ? [] : gamesOf(games, own, id).map((game) => resultWord(game, own));
    return `${String(index + 1).padStart(2)}  ${names}${figures}  ${id === own ? '<' : between.join(', ')}`.trimEnd();
  });
  const head = `    ${padded('pack', width)}  ${padded('author', authors)} points   won  lost drawn   age${own === undefined ? '' : `  ${own}`}`;
  return [head, ...lines, describeUnplayed(standings)].filter(Boolean);
}
