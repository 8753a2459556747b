import { availableParallelism } from 'node:os';
import { AI_NAMES, LEVEL_NAMES } from '../../ai/AiProfile';
import type { Mods } from '../../content/Mods';
import { printable } from '../../content/text';
import { RANDOM_MAP } from '../../modes/skirmish/randomMap';
import { isFighter } from '../../modules/roles';
import { counted } from '../../sim/support/counted';
import { InputError } from '../../sim/support/InputError';
import { suggest } from '../../sim/support/suggest';
import { chooseMatch } from '../chooseMatch';
import { isPack, isProgram, seatOf } from '../entrants';
import { type ModOptions, openMods } from '../openMods';
import { MAX_GAMES, merge, type Shard } from './merge';
import { playAll } from './playAll';
import { standingsOf, tableOf } from './standings';
import { checksumOf, gameCount, MAX_ENTRANTS, type Result, type Tournament } from './Tournament';

interface ArenaOptions extends ModOptions {
  readonly designs?: boolean;
  readonly maps?: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly workers?: number;
  readonly shard?: readonly [index: number, count: number];
  readonly merge?: readonly string[];
  readonly json?: boolean;
}

const BOTS = [...AI_NAMES, 'idle'];
const USUAL_MAPS = ['crossing', 'lagoon', 'scrapyard', 'switchback', 'citadels', 'canyon', RANDOM_MAP];

export async function arena(entrants: readonly string[], options: ArenaOptions): Promise<void> {
  const shard = options.merge ? merge(options.merge) : await playShard(entrants, options);
  const standings = standingsOf(shard.tournament, shard.results);
  for (const forfeit of new Set(shard.results.flatMap((result) => result.forfeit ?? [])))
    console.error(printable(forfeit));
  if (options.json) console.log(JSON.stringify({ ...standings, ...shard }));
  else console.log(`${tableOf(standings)}\n${summaryOf(shard.results)}`);
}

function summaryOf(results: readonly Result[]): string {
  const draws = results.filter(({ winner }) => winner === null).length;
  const starts = results.flatMap(({ start }) => start ?? []);
  const firstStart = Math.round((100 * starts.filter((start) => start === 1).length) / starts.length);
  const fairness = starts.length > 0 ? `; the first start won ${firstStart}% of the rest` : '';
  return `${counted(results.length, 'game')}, ${draws} drawn or unfinished${fairness}`;
}

async function playShard(entrants: readonly string[], options: ArenaOptions): Promise<Shard> {
  const mods = openMods(options);
  const tournament = tournamentOf(mods, entrants, options);
  const checksum = checksumOf(mods, tournament);
  const [index, count] = options.shard ?? [1, 1];
  const games = [...Array(gameCount(tournament)).keys()].filter((game) => game % count === index - 1);
  const results = await playAll(tournament, games, options.mod, options.workers ?? availableParallelism());
  return { tournament, checksum, results };
}

function tournamentOf(mods: Mods, named: readonly string[], options: ArenaOptions): Tournament {
  const { designs, games, seed } = options;
  const maps = designs ? [] : (options.maps ?? USUAL_MAPS);
  const entrants = named.length > 0 ? named : designs ? fightersOf(mods) : LEVEL_NAMES;
  const stranger = designs
    ? undefined
    : entrants.find((name) => !BOTS.includes(name) && !isProgram(name) && !(isPack(name) && seatOf(name) === 'pack'));
  if (stranger !== undefined)
    throw new InputError(`There is no bot "${stranger}" (for units, add --designs)${suggest(stranger, BOTS)}`);
  if (entrants.length < 2 || entrants.length > MAX_ENTRANTS)
    throw new InputError(`A tournament needs from 2 to ${MAX_ENTRANTS} entrants, not ${entrants.length}`);
  for (const map of maps)
    if (chooseMatch(mods, { map, players: ['idle', 'idle'] }, seed, 'closed').map.objectives)
      throw new InputError(`${map} is a mission, so it cannot be played in a tournament`);
  const tournament = { entrants, maps, gamesAPair: games, seed };
  if (gameCount(tournament) > MAX_GAMES) throw new InputError(`A tournament has at most ${MAX_GAMES} games`);
  return tournament;
}

const fightersOf = ({ library }: Mods) =>
  library.units
    .allWorking()
    .filter((design) => isFighter(design) && design.definition.buildable)
    .map(({ id }) => id);
