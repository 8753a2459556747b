import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LEVEL_NAMES } from '../../src/ai/AiProfile';
import { roleOf } from '../../src/ai/appraisal';
import { seatBot } from '../../src/bots/BotSeat';
import { seatProgram } from '../../src/cli/seatPrograms';
import { Match } from '../../src/modes/Match';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { HAS_PYTHON } from '../support/files';
import { shipped, skirmishMaps } from '../support/shipped';
import { DATA, figure, hasData, median, report } from './report';
import { scriptedBot } from './scriptedBot';
import { LATER_LEAGUE, leagueRules, TUNING_LEAGUE } from './scripts';

const GAMES = Number(process.env.COGFRONT_BENCH_GAMES ?? 100);
/** The AI was tuned on seeds below 1,000. */
const FIRST_SEED = Number(process.env.COGFRONT_BENCH_SEED ?? 5000);
const MINUTE = 1200;
const LONGEST = 25 * MINUTE;
const OUTSIDE = 'cases/outside/maps';

const outsideMaps = () =>
  hasData(OUTSIDE) ? readdirSync(join(DATA, OUTSIDE)).map((name) => shipped.map(join(DATA, OUTSIDE, name))) : [];
const isSmall = ({ rows }) => rows.length <= 32 && rows[0].length <= 32;

/** The shipped maps for two take turns with the outside ones, and with random ones, which are null here. */
function usualMaps(outside = outsideMaps()) {
  const own = skirmishMaps.filter(({ starts }) => starts.length === 2);
  return own.flatMap((map, index) => [map, ...outside.slice(index, index + 1), ...(index % 2 === 0 ? [null] : [])]);
}

/** A player is a level, a script's plan or a program's command. The first one's start changes with every game. */
async function* games(players, maps, count = GAMES) {
  const rules = leagueRules();
  for (let index = 0; index < count; index++) {
    const seed = FIRST_SEED + index;
    const map = maps[index % maps.length] ?? randomMap(seed, 2);
    const isSwapped = (index + (maps.length % 2 === 0 ? Math.floor(index / maps.length) : 0)) % 2 === 1;
    const order = isSwapped ? players.toReversed() : players;
    const seats = map.starts.map((_, seat) =>
      seat > 1 ? 'closed' : LEVEL_NAMES.includes(order[seat]) ? order[seat] : 'bot',
    );
    const match = new Match(rules, { map, seats, seed });
    for (const [seat, player] of order.entries())
      if (typeof player === 'object') seatBot(match, seat + 1, scriptedBot(player));
      else if (seats[seat] === 'bot') seatProgram(match, seat + 1, player);
    const made = [];
    match.game.events.on('built', ({ unit }) => made.push(unit.design));
    await match.run(LONGEST);
    match.stop();
    yield { game: match.game, made, map, first: isSwapped ? 2 : 1 };
  }
}

async function contest(name, players, maps, target) {
  const others = [];
  for await (const { game, first, map } of games(players, maps))
    if (game.outcome?.winner !== first) others.push(`${map.id}${game.outcome?.winner ? '' : ' (drawn)'}`);
  const wins = GAMES - others.length;
  const notWon = others.length > 0 ? `; not ${[...new Set(others)].join(', ')}` : '';
  report(name, `${wins} of ${GAMES}${notWon}`, `${target}%`, 100 * wins >= target * GAMES);
}

export async function league() {
  const maps = usualMaps();
  for (const [title, scripts] of Object.entries({ 'tuned against': TUNING_LEAGUE, 'written later': LATER_LEAGUE })) {
    console.log(`  hard against the scripts ${title}`);
    for (const [name, plan] of Object.entries(scripts)) await contest(name, ['hard', plan], maps, 85);
  }
  if (HAS_PYTHON && hasData('bots/brawl.py'))
    await contest('brawl.py', ['hard', `cmd:python3 "${join(DATA, 'bots/brawl.py')}"`], maps, 85);
}

export async function levels() {
  const outside = outsideMaps();
  for (const [index, level] of LEVEL_NAMES.slice(1).entries()) {
    const players = [level, LEVEL_NAMES[index]];
    const target = level === 'brutal' ? 80 : 85;
    await contest(players.join(' against '), players, usualMaps(outside), target);
    if (outside.some(isSmall)) await contest('  on small maps', players, outside.filter(isSmall), target);
  }
}

/** The course of a match between good players, on the game's own maps. */
export async function arc() {
  const [minutes, oreByTier, thirdTier] = [[], [0, 0, 0], { anything: 0, fighters: 0 }];
  let onPoints = 0;
  for await (const { game, made } of games(['hard', 'hard'], usualMaps([]))) {
    const fighters = made.filter((design) => roleOf(design) === 'fighter');
    minutes.push(game.ticks / MINUTE);
    for (const { tier, cost } of fighters) oreByTier[tier - 1] += cost;
    thirdTier.anything += Number(made.some(({ tier }) => tier === 3));
    thirdTier.fighters += Number(fighters.some(({ tier }) => tier === 3));
    onPoints += Number(Boolean(game.outcome?.winner) && game.players.every(({ out }) => !out));
  }
  const shares = oreByTier.map((ore) => (100 * ore) / oreByTier.reduce((sum, other) => sum + other));
  const length = median(minutes);
  report(
    'median length',
    `${figure(length)} minutes; ${onPoints} of ${GAMES} won on points`,
    '10 to 16',
    length >= 10 && length <= 16,
  );
  report(
    "armies' ore by tier",
    shares.map((share) => `${Math.round(share)}%`).join(', '),
    '40% past tier 1',
    shares[0] <= 60,
  );
  report(
    'tier 3 is made',
    `in ${thirdTier.anything} of ${GAMES}, and its fighters in ${thirdTier.fighters}`,
    'a third',
    3 * thirdTier.anything >= GAMES,
  );
}
