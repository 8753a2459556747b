import { join } from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Match } from '../../src/modes/Match';
import { skirmish } from '../../src/modes/skirmish/skirmish';
import { Random } from '../../src/sim/Random';
import { Workspace } from '../../src/storage/Workspace';
import { MatchScreen } from '../../src/ui/screens/MatchScreen';
import { Desk } from '../support/Desk';
import { cogfront, folderWith, ROOT } from '../support/files';
import { Process } from '../support/network';
import { KEYS, Pty } from '../support/Pty';
import { figure, mean, report, sim, timed } from './report';

function thousandUnits() {
  const random = Random.seeded(1);
  const pick = (...items) => items[random.below(items.length)];
  const unit = (index) =>
    `name: Unit ${index}\nglyph: u\nhp: ${40 + (index % 200)}\nmodules:\n  - ${pick('legs', 'wheels', 'treads')}\n  - ${pick('cannon', 'machine-gun', 'rockets')}\n  - while distance(enemy) < ${pick(2, 3, 4)} copy away(enemy) -> goal`;
  return folderWith(
    Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`units/u${index}.yaml`, unit(index)])),
  );
}

/** Lakes, ridges and ore in waves, with eight starts round the edge. */
function hugeMap() {
  const starts = [
    [100, 100],
    [512, 80],
    [920, 100],
    [940, 512],
    [920, 920],
    [512, 940],
    [100, 920],
    [80, 512],
  ];
  const cell = (x, y) => {
    const start = starts.findIndex(([left, top]) => Math.abs(x - left) < 15 && Math.abs(y - top) < 15);
    const [dx, dy] = start < 0 ? [] : [x - starts[start][0], y - starts[start][1]];
    if (start >= 0) return dx === 0 && dy === 0 ? start + 1 : dx > 4 && dx < 10 && Math.abs(dy) < 4 ? '$' : '.';
    const height = Math.sin(x / 17) * Math.cos(y / 23) + Math.sin((x + y) / 41);
    return x % 64 < 5 && y % 64 < 4 ? '$' : height > 1.45 ? '#' : height < -1.55 ? '~' : '.';
  };
  const rows = Array.from(
    { length: 1024 },
    (_, y) => `  ${Array.from({ length: 1024 }, (_, x) => cell(x, y)).join('')}\n`,
  );
  return join(folderWith({ 'huge.yaml': `terrain: |\n${rows.join('')}` }), 'huge.yaml');
}

async function waited(work) {
  const start = performance.now();
  await work();
  return `${figure(performance.now() - start)} ms`;
}

async function throughEachInterface(name, flags, players) {
  const file = join(folderWith(), 'large.cogfront');
  const rest = Array(players - 1).fill('hard');
  const { msPerTick } = sim(...flags, '--players', ['hard', ...rest], '--ticks', 4000, '--record', file);
  report(`${name}: sim`, `${msPerTick.mean} ms a tick while recording, p99 ${msPerTick.p99}, at most ${msPerTick.max}`);
  report('  load the save', await waited(() => sim('--load', file, '--ticks', 0)));
  report('  verify the replay', await waited(() => cogfront(['replay', file, '--verify'])));
  const bot = sim(...flags, '--players', [`cmd:python3 "${join(ROOT, 'examples/bot.py')}"`, ...rest], '--ticks', 1000);
  report('  with a bot program', `${bot.msPerTick.mean} ms a tick`);

  const game = new Pty(['play', ...flags, '--players', ['human', ...rest].join()]);
  report('  start to the match', await waited(() => game.shows('Workers 4')));
  report('  the build list', await waited(() => game.press([KEYS.tab, 'b'], 'Produce')));
  await game.press(KEYS.escape, 'Tip:');
  report('  the workshop', await waited(() => game.press('d', 'New design')));
  await game.close();

  const server = new Process(['host', '--port', 0, '--code', 'word', '--load', file, '--players', 'remote']);
  const guest = new Pty(['join', await server.address(), '--code', 'word']);
  report('  join it', await waited(() => guest.shows('Workers')));
  await Promise.all([guest.close(), server.kill()]);
}

export async function large() {
  const mod = thousandUnits();
  report('1,000 units: check', await waited(() => cogfront(['check', mod])));
  await throughEachInterface('1,000 units', ['--map', 'crossing', '--mod', mod], 2);
  await throughEachInterface('1024 x 1024, 8 AIs', ['--map', hugeMap()], 8);
}

/** Four hard AIs that cannot run out of ore or lose their HQs, on the match screen. */
async function anHour(purpose) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const desk = new Desk({ width: 120, height: 40 });
  const workspace = new Workspace(skirmish, []);
  const match = new Match(workspace.mods.library.rules(), {
    map: workspace.mods.map('four-rivers'),
    seats: Array(4).fill('hard'),
    seed: 1,
  });
  const { game } = match;
  const screen = new MatchScreen(desk.app, workspace, match, undefined, purpose);
  const bases = game.players.map(({ number }) => game.units.ownedBy(number)[0]);
  const megabytes = [];
  let times = [];
  while (game.ticks < 72_000) {
    for (const player of game.players) player.ore = 500;
    for (const base of bases) game.damage.heal(base, 1e5);
    times.push(timed(() => screen.advance()));
    if (game.ticks % 20 === 0) screen.draw(desk.app.terminal.draw.begin(120, 40));
    if (game.ticks % 200 === 0) await pause();
    if (game.ticks % 12_000 !== 0) continue;
    collect();
    const { heapUsed, external } = process.memoryUsage();
    megabytes.push((heapUsed + external) / 2 ** 20);
    report(
      `minute ${game.ticks / 1200}`,
      `${figure(megabytes.at(-1))} MB, ${figure(mean(times))} ms a tick, ${game.units.all.length} units of ${game.units.nextId} made`,
    );
    times = [];
  }
  const save = screen.keeper ? `; a save takes ${figure(timed(() => screen.keeper.saveAs('hour')))} ms` : '';
  report(
    `an hour, ${screen.keeper ? 'recorded' : 'not recorded'}`,
    `${figure(megabytes.at(-1) - megabytes[0])} MB more than at minute 10${save}`,
  );
}

export async function hour() {
  await anHour('solo');
  await anHour('local');
}
