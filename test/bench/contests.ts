import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVEL_NAMES } from '../../src/ai/AiProfile';
import { roleOf } from '../../src/ai/appraisal';
import { seatBot } from '../../src/bots/BotSeat';
import { seatProgram } from '../../src/cli/seatPrograms';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { shipped } from '../support/shipped';
import { DATA, hasData } from './report';
import { scriptedBot } from './scriptedBot';
import { leagueRules } from './scripts';
import { smallMap } from './smallMap';

export const GAMES = Number(process.env.COGFRONT_BENCH_GAMES ?? 100);
/** The AI was tuned on seeds below 11,000. */
const FIRST_SEED = Number(process.env.COGFRONT_BENCH_SEED ?? 30_000);
/** A file with a line for each game that has been played, so that a run can be resumed or shared. */
const JOURNAL = process.env.COGFRONT_BENCH_JOURNAL;
/** A pattern for the names of the contests to play. */
const ONLY = new RegExp(process.env.COGFRONT_BENCH_ONLY ?? '');
export const MINUTE = 1200;
const LONGEST = 25 * MINUTE;
const OUTSIDE = 'cases/outside/maps';

const random = (seed) => randomMap(seed, 2);
const named = (id) => () => shipped.map(id);

/** Each is a function of the seed. The shipped ones are for three or four, and the other seats are closed. */
export function untunedMaps() {
  const outside = hasData(OUTSIDE)
    ? readdirSync(join(DATA, OUTSIDE)).map((name) => named(join(DATA, OUTSIDE, name)))
    : [];
  const others = [smallMap, named('deepwood'), smallMap, named('four-rivers'), smallMap, named('trident'), random];
  return others.flatMap((map, index) => [random, ...outside.slice(index, index + 1), map]);
}

export const ownMaps = () =>
  ['canyon', 'citadels', 'crossing', 'lagoon', 'scrapyard', 'switchback'].map(named).concat(random, random, random);

let rules;

/** A player is a level, a script's plan or a program's command. */
async function play(players, map, seed, isSwapped) {
  rules ??= leagueRules();
  const order = isSwapped ? players.toReversed() : players;
  const seats = map.starts.map((_, seat) =>
    seat > 1 ? 'closed' : LEVEL_NAMES.includes(order[seat]) ? order[seat] : 'bot',
  );
  const match = new Match(rules, { map, seats, seed });
  const { game } = match;
  for (const [seat, player] of order.entries())
    if (typeof player === 'object') seatBot(match, seat + 1, scriptedBot(player));
    else if (seats[seat] === 'bot') seatProgram(match, seat + 1, player);

  const first = isSwapped ? 2 : 1;
  const oreByTier = [0, 0, 0];
  const seen = new Set();
  game.events.on('built', ({ unit: { design, player } }) => {
    if (roleOf(design) === 'fighter') oreByTier[design.tier - 1] += design.cost;
    if (design.tier === 3) seen.add('tier 3');
    if (player !== first || roleOf(design) !== 'fighter') return;
    if (design.drive === 'air') seen.add('aircraft');
    if (['jump', 'burst', 'deploy'].some((ability) => design.can(ability))) seen.add('activated');
  });
  game.events.on('command', ({ command: { player, type, definition, target } }) => {
    if (player !== first) return;
    if (type === 'define') seen.add(definition.id.replace(/-\d+$/, ''));
    if (type === 'unload' || type === 'strike') seen.add(type);
    if (type === 'attack' && game.units.byId(target)?.design.can('attack')) seen.add('siege');
  });
  game.events.on('forfeit', () => seen.add('forfeit'));
  const view = match.viewFor(first);
  await match.run(LONGEST, () => {
    match.tick();
    if (game.ticks % 200 === 0 && view.points.all.some(({ holder }) => holder === first)) seen.add('point');
  });
  match.stop();
  const winner = game.outcome?.winner;
  return {
    map: map.id,
    isSmall: map.rows.length <= 32 && map.rows[0].length <= 32,
    result: winner === first ? 'won' : winner ? 'lost' : 'drawn',
    isOnPoints: Boolean(winner) && game.players.every(({ out }) => !out),
    minutes: game.ticks / MINUTE,
    oreByTier,
    seen: [...seen],
  };
}

/** The games of a contest, from the first player's side, who has each start of each map in turn. None if it is not asked for. */
export async function contest(name, players, maps) {
  if (!ONLY.test(name)) return [];
  const lines = JOURNAL && existsSync(JOURNAL) ? readFileSync(JOURNAL, 'utf8').split('\n').filter(Boolean) : [];
  const played = lines.map((line) => JSON.parse(line)).filter((game) => game.name === name);
  const games = [];
  for (let index = 0; index < GAMES; index++) {
    const seed = FIRST_SEED + index;
    let game = played.find((one) => one.seed === seed);
    if (!game) {
      const isSwapped = ((index % maps.length) + Math.floor(index / maps.length)) % 2 === 1;
      game = { name, seed, ...(await play(players, maps[index % maps.length](seed), seed, isSwapped)) };
      if (JOURNAL) appendFileSync(JOURNAL, `${JSON.stringify(game)}\n`);
    }
    games.push(game);
  }
  return games;
}
