import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seatBot } from '../../src/bots/BotSeat';
import { ProgramBot } from '../../src/bots/ProgramBot';
import { Match } from '../../src/modes/Match';
import { hashOf } from '../../src/sim/Snapshot';
import { cogfront, folderWith, HAS_PYTHON, ROOT } from '../support/files';
import { shipped } from '../support/shipped';

async function played(bot, ticks, patience) {
  const match = new Match(shipped.library.rules(), { map: shipped.map('scrapyard'), seats: ['bot', 'idle'], seed: 1 });
  const forfeits = [];
  match.game.events.on('forfeit', ({ reason }) => forfeits.push(reason));
  seatBot(match, 1, bot, patience);
  await match.run(ticks);
  match.stop();
  return { game: match.game, forfeits };
}

const script = (text) => `"${process.execPath}" "${join(folderWith({ 'bot, v2.cjs': text }), 'bot, v2.cjs')}"`;
const makeWorker = ({ units }) => [{ type: 'produce', units: [units[0].id], design: 'worker' }];

test('a bot is told what its player knows, and no more', async () => {
  const heard = [];
  const think = (turn) => heard.push(turn) && [{ type: 'move', units: [turn.units.length + 1], at: [1, 1] }];
  await played({ start: (briefing) => heard.push(briefing), think }, 11);
  const [briefing, first, second] = heard;
  expect(briefing.designs.find(({ id }) => id === 'worker')).toMatchObject({ cost: 50, speed: 3.2, size: [1, 1] });
  expect(first).toMatchObject({ tick: 0, ore: 300, enemies: [], enemyBuildings: [] });
  expect(first.units.map(({ design }) => design)).toEqual(['hq', 'worker', 'worker', 'worker', 'worker']);
  expect(first.oreCells.length).toBeLessThan(briefing.rows.join('').split('$').length / 2);
  expect(second.refused.map(({ reason }) => reason)).toEqual(['Those are not your units']);
  expect(JSON.parse(JSON.stringify(heard))).toEqual(heard);
});

test('a slow answer gives the same match as a quick one', async () => {
  const quick = await played({ think: makeWorker }, 400);
  const slow = await played(
    { think: (turn) => new Promise((resolve) => setTimeout(resolve, 2, makeWorker(turn))) },
    400,
  );
  expect(quick.game.units.countOf(1)).toBeGreaterThan(5);
  expect(hashOf(slow.game)).toBe(hashOf(quick.game));
});

test.each([
  [() => JSON.parse('{'), /JSON/],
  [() => new Promise(() => {}), /no answer in 0.03 s/],
  [() => undefined, /must be a list of commands/],
  [() => [{ type: 'mvoe' }], /no type "mvoe"; did you mean "move"/],
  [() => [{ type: 'move', units: [1], at: [1] }], /"at" must be a place/],
  [() => [{ type: 'stop', units: [6], player: 2 }], /unknown field "player"/],
  [() => [{ type: 'define', definition: { id: 'x' } }], /a design: the field "name" is missing/],
  [() => Array(101).fill({ type: 'surrender' }), /limit is 100/],
])('a bot forfeits for %s', async (think, reason) => {
  const { game, forfeits } = await played({ think }, 100, { turnMs: 10 });
  expect(forfeits).toEqual([expect.stringMatching(reason)]);
  expect([game.outcome, game.ticks]).toEqual([{ winner: 2 }, 2]);
});

test.each([
  ['is not there', 'no-such-program-anywhere', /could not be started/],
  ['crashes', script('console.error("oh no"); process.exit(3)'), /ended with status 3: oh no/],
  [
    'chatters',
    script('console.log("hello \\x1b[2J"); setInterval(() => {}, 99)'),
    /printed "hello \\u001b\[2J", which is not JSON/,
  ],
  ['answers twice', script('console.log("[]\\n[]"); setInterval(() => {}, 99)'), /out of turn/],
  ['floods', script('process.stdout.write("x".repeat(2e6)); setInterval(() => {}, 99)'), /more than 1 MB/],
])('a program that %s forfeits', async (_, command, reason) => {
  expect((await played(new ProgramBot(command), 100)).forfeits).toEqual([expect.stringMatching(reason)]);
});

test('a program that hangs forfeits, and is ended', async () => {
  const bot = new ProgramBot(script('for (;;);'));
  expect((await played(bot, 100, { turnMs: 100 })).forfeits).toEqual(['it gave no answer in 0.3 s']);
  await expect.poll(() => bot.child.signalCode).toBe('SIGKILL');
});

test.each([...(HAS_PYTHON ? ['python3 examples/bot.py'] : []), `"${process.execPath}" --import tsx examples/bot.ts`])(
  'the example %s beats easy, and its replay verifies without it',
  (command) => {
    const file = join(folderWith({}), 'bot.cogfront');
    const args = ['sim', '--map', 'scrapyard', '--players', `easy,cmd:${command}`, '--record', file, '--json'];
    const { winner, hash } = JSON.parse(cogfront(args, { cwd: ROOT }).stdout);
    expect(winner).toBe(2);
    expect(JSON.parse(cogfront(['replay', file, '--json']).stdout).hash).toBe(hash);
  },
);

test('sim and arena name a forfeit, and a save never starts the program again', () => {
  const bot = `cmd:${script('console.error("ran"); process.exit(3)')}`;
  const sim = cogfront(['sim', '--map', 'scrapyard', '--players', `${bot},idle`, '--json']);
  expect(sim.stderr).toBe('ran\nPlayer 1 forfeits: it ended with status 3: ran\n');
  expect(JSON.parse(sim.stdout)).toMatchObject({
    winner: 2,
    players: [{ forfeit: 'it ended with status 3: ran' }, {}],
  });

  const arena = cogfront(['arena', bot, 'idle', '--games', '2', '--json']);
  expect(JSON.parse(arena.stdout).wins[1]).toEqual([2, 0]);
  expect(arena.stderr).toBe(`${bot} forfeits: it ended with status 3: ran\n`);

  const file = join(folderWith({}), 'bot.cogfront');
  cogfront(['sim', '--map', 'scrapyard', '--players', `${bot},idle`, '--ticks', '0', '--save', file]);
  const resumed = cogfront(['sim', '--load', file, '--ticks', '600', '--json']);
  expect([resumed.stderr, JSON.parse(resumed.stdout).players[0].built > 0]).toEqual(['', true]);
});
