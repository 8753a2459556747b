import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { Random } from '../../src/sim/Random';
import { BIN, folderWith } from '../support/files';
import { KEYS, Pty } from '../support/Pty';
import { figure, median, percentile, report } from './report';

const CURSE_OF_WAR = '/usr/games/curseofwar';
const TRUE_COLOUR = { COLORTERM: 'truecolor' };
const PRESSES = 200;
const WATCHED_SECONDS = 8;

function curseOfWar() {
  if (existsSync(CURSE_OF_WAR)) return new Pty([], { command: [CURSE_OF_WAR] });
  console.log(`  no ${CURSE_OF_WAR}, so there is no yardstick`);
  return undefined;
}

/** From spawning until `text` is written, or with none, until the process ends. */
function msToStart(args, text) {
  return new Promise((resolve) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { name: 'xterm-256color', cols: 120, rows: 40 });
    let ms;
    child.onData((data) => {
      if (ms !== undefined || !text || !data.includes(text)) return;
      ms = performance.now() - start;
      child.kill('SIGKILL');
    });
    child.onExit(() => resolve(ms ?? performance.now() - start));
  });
}

export async function startUp() {
  const [bare, ours] = [[], []];
  for (let run = 0; run < 25; run++) {
    bare.push(await msToStart(['-e', '0']));
    ours.push(await msToStart([BIN], 'Skirmish'));
  }
  const ratio = median(ours) / median(bare);
  report(
    'start to the first menu',
    `${figure(median(ours))} ms, ${figure(ratio)}x the ${figure(median(bare))} of node -e 0`,
    'at most 3x',
    ratio <= 3,
  );
}

/** Milliseconds from each arrow to the arrival of the bytes after which the cursor's bracket has moved. */
async function latencies(game, arrows, bracket) {
  const random = Random.seeded(1);
  const where = () => game.find(bracket).join();
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await sleep(80 + random.below(50));
    const before = where();
    const start = performance.now();
    await game.press(arrows[press % 2], () => game.text.includes(bracket) && where() !== before);
    times.push(game.shownOutputAt - start);
  }
  await game.close();
  return { median: median(times), p99: percentile(times, 0.99) };
}

export async function keys() {
  const peer = curseOfWar();
  await peer?.shows('Gold');
  const theirs = peer && (await latencies(peer, ['l', 'h'], '('));
  const summary = ({ median, p99 }) => `median ${figure(median)} ms, p99 ${figure(p99)}`;
  const arrows = [KEYS.right, KEYS.left];

  const skirmish = new Pty(['play', '--map', 'crossing', '--players', 'human,normal'], { env: TRUE_COLOUR });
  await skirmish.shows('Workers');
  const ours = await latencies(skirmish, arrows, '[');
  report(
    'key to screen, a skirmish',
    summary(ours) + (theirs ? `; curseofwar ${summary(theirs)}` : ''),
    'a third, and a half',
    theirs && ours.median <= theirs.median / 3 && ours.p99 <= theirs.p99 / 2,
  );

  for (const [name, waitMs] of [
    ['its first seconds', 0],
    ["its third minute's front", 120_000],
  ]) {
    const battle = new Pty(['play', '--map', 'armageddon'], { env: TRUE_COLOUR });
    await battle.shows('Army');
    await sleep(waitMs);
    if (waitMs > 0) battle.send('n');
    const times = await latencies(battle, arrows, '[');
    report(`key to screen in Armageddon, ${name}`, summary(times), 'p99 10 ms', times.p99 <= 10);
  }
}

/** Kilobytes in each of some seconds. */
async function rates(game, seconds) {
  const sizes = [];
  for (let second = 0; second < seconds; second++) {
    const before = game.output.length;
    await sleep(1000);
    sizes.push(Buffer.byteLength(game.output.slice(before)) / 1000);
  }
  return { mean: sizes.reduce((sum, size) => sum + size) / seconds, peak: Math.max(...sizes) };
}

/** Fifty mixed units a side, all on one screen and just out of range. */
function fiftyASide() {
  const roster = ['raider', 'scorcher', 'light-tank', 'rocketeer', 'mortar'];
  const ranks = [1, 2].flatMap((player) =>
    roster.map((unit, rank) => ({
      unit,
      player,
      at: Array.from({ length: 10 }, (_, file) => [player === 1 ? 16 - rank : 27 + rank, 7 + 2 * file]),
      order: { attackMove: [player === 1 ? 43 : 0, 16] },
    })),
  );
  const map = { terrain: Array(34).fill('.'.repeat(44)).join('\n'), units: ranks };
  return join(folderWith({ 'fight.yaml': JSON.stringify(map) }), 'fight.yaml');
}

/** It crosses the screen, lifting the fog. */
function column() {
  const at = Array.from({ length: 16 }, (_, index) => [2 + (index % 2), 12 + (index >> 1)]);
  const units = [
    { unit: 'light-tank', player: 1, at, order: { attackMove: [40, 16] } },
    { unit: 'hq', player: 2, at: [40, 0] },
  ];
  const map = { terrain: Array(34).fill('.'.repeat(44)).join('\n'), units };
  return join(folderWith({ 'march.yaml': JSON.stringify(map) }), 'march.yaml');
}

export async function output() {
  const peer = curseOfWar();
  await peer?.shows('Gold');
  const theirs = peer && (await rates(peer, WATCHED_SECONDS)).mean;
  await peer?.close();

  const peace = new Pty(['play', '--players', 'human,idle'], { env: TRUE_COLOUR });
  await peace.shows('Workers');
  await peace.press([KEYS.tab, 'b', ...'wwwwww', ...Array(4).fill(KEYS.pageUp)], 'Workers 10');
  await peace.press(Array(4).fill(KEYS.pageDown), ' 1x');
  const { mean } = await rates(peace, WATCHED_SECONDS);
  report(
    'output in peace, 10 workers',
    `${figure(mean)} kB/s${theirs ? `; curseofwar ${figure(theirs)}` : ''}`,
    'less',
    theirs ? mean < theirs : undefined,
  );
  await peace.close();

  const march = new Pty(['play', '--map', column(), '--players', 'human,idle'], { env: TRUE_COLOUR });
  await march.shows('Army');
  await march.press('e', '16 units');
  await sleep(200);
  const marching = await rates(march, WATCHED_SECONDS);
  report(
    'output in peace, 16 selected units on the march',
    `${figure(marching.mean)} kB/s`,
    'under 5',
    marching.mean < 5,
  );
  await march.close();

  const fight = new Pty(['play', '--map', fiftyASide(), '--players', 'idle,idle'], { env: TRUE_COLOUR });
  await fight.shows('00:00');
  await sleep(200);
  const battle = await rates(fight, WATCHED_SECONDS);
  report(
    'output in a 50-a-side fight',
    `${figure(battle.mean)} kB/s, ${figure(battle.peak)} in the busiest second`,
    'under 40',
    battle.peak < 40,
  );
  await fight.press('p', 'PAUSED');
  await sleep(200);
  const paused = await rates(fight, 2);
  report('output while paused', `${paused.mean} kB/s`, 'nothing', paused.mean === 0);
  await fight.close();

  const huge = new Pty(['play', '--map', 'armageddon'], { env: TRUE_COLOUR });
  await huge.shows('Lost ');
  for (const [name, key] of [
    ['as text', 'n'],
    ['in half blocks', 'Z'],
    ['as a whole map', 'Z'],
  ]) {
    huge.send(key);
    await sleep(1000);
    const { mean, peak } = await rates(huge, WATCHED_SECONDS);
    report(
      `output at Armageddon's front, ${name}`,
      `${figure(mean)} kB/s, ${figure(peak)} in the busiest second`,
      'under 40',
      peak < 40,
    );
  }
  await huge.close();
}
