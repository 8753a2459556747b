import { join } from 'node:path';
import { LEVEL_NAMES } from '../../src/ai/AiProfile';
import { HAS_PYTHON } from '../support/files';
import { contest, ownMaps, untunedMaps } from './contests';
import { DATA, figure, hasData, median, report } from './report';
import { LATER_LEAGUE, PEOPLE, TUNING_LEAGUE } from './scripts';

const count = (games, isOne) => games.filter(isOne).length;
const winsIn = (games) => count(games, ({ result }) => result === 'won');

async function reportWins(name, players, target) {
  const games = await contest(name, players, untunedMaps());
  if (games.length === 0) return;
  const small = games.filter(({ isSmall }) => isSmall);
  const others = games.filter(({ result }) => result !== 'won').map(({ map, result }) => `${map} ${result}`);
  const notWon = [...new Set(others)].map((what) => `${what} ${count(others, (other) => other === what)}`);
  const result = [
    `${winsIn(games)} of ${games.length}`,
    `on small maps ${winsIn(small)} of ${small.length}`,
    ...notWon,
  ];
  const drops = count(games, ({ seen }) => seen.includes('unload'));
  if (drops > 0) result.push(`with a drop in ${drops}`);
  report(name, result.join('; '), `${target}%`, 100 * winsIn(games) >= target * games.length);
}

/** The outside script as it is, but for the name of its fighter. */
const brawlWith = (fighter) =>
  `cmd:python3 -c "import sys; exec(open(sys.argv[1]).read().replace('brawler', '${fighter}'))" "${join(DATA, 'bots/brawl.py')}"`;

export async function league() {
  for (const [title, scripts] of Object.entries({
    'tuned against': TUNING_LEAGUE,
    'not tuned against': LATER_LEAGUE,
  })) {
    console.log(`  hard against the scripts ${title}`);
    for (const [name, plan] of Object.entries(scripts)) await reportWins(name, ['hard', plan], 85);
  }
  if (HAS_PYTHON && hasData('bots/brawl.py'))
    for (const fighter of ['brawler', 'light-tank', 'viper', 'kiter'])
      await reportWins(`brawl.py, ${fighter}`, ['hard', brawlWith(fighter)], 85);
}

export async function levels() {
  for (const [index, level] of LEVEL_NAMES.slice(1).entries()) {
    const players = [level, LEVEL_NAMES[index]];
    await reportWins(players.join(' against '), players, level === 'brutal' ? 80 : 85);
  }
  await reportWins('a newcomer against easy', [PEOPLE.newcomer, 'easy'], 50);
  await reportWins('a tidy game against normal', [PEOPLE.tidy, 'normal'], 50);
}

/** The course of a match between good players, on the game's own maps. */
export async function arc() {
  const games = await contest('arc', ['hard', 'hard'], ownMaps());
  if (games.length === 0) return;
  const length = median(games.map(({ minutes }) => minutes));
  const onPoints = count(games, ({ isOnPoints }) => isOnPoints);
  report(
    'median length',
    `${figure(length)} minutes; ${onPoints} of ${games.length} won on points`,
    '10 to 16',
    length >= 10 && length <= 16,
  );

  const oreByTier = [0, 1, 2].map((tier) => games.reduce((sum, game) => sum + game.oreByTier[tier], 0));
  const shares = oreByTier.map((ore) => (100 * ore) / oreByTier.reduce((sum, other) => sum + other));
  report(
    "armies' ore by tier",
    shares.map((share) => `${Math.round(share)}%`).join(', '),
    '40% past tier 1',
    shares[0] <= 60,
  );

  const gamesWith = (what) => count(games, ({ seen }) => seen.includes(what));
  report(
    'tier 3 is made',
    `in ${gamesWith('tier 3')} of ${games.length}`,
    'a third',
    3 * gamesWith('tier 3') >= games.length,
  );
  const uses = ['point', 'aircraft', 'siege', 'activated', 'strike', 'mark', 'copy'];
  report(
    'games in which one side used',
    uses.map((use) => `${use} ${gamesWith(use)}`).join(', '),
    'each',
    uses.every(gamesWith),
  );
}
