import { join } from 'node:path';
import { cogfront, folderWith, ROOT } from '../support/files';
import { Process } from '../support/network';
import { KEYS, Pty } from '../support/Pty';
import { hugeMap, thousandUnits } from './largeInputs';
import { figure, report, sim } from './report';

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
  await game.press(KEYS.escape, 'produce');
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
