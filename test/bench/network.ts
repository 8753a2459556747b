import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../../src/content/packs/codes';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { Client } from '../../src/net/client/Client';
import { RemoteHill } from '../../src/net/client/RemoteHill';
import { LOOPBACK } from '../../src/net/hosting';
import { hostGame } from '../../src/net/server/hostGame';
import { Random } from '../../src/sim/Random';
import { hashOf } from '../../src/sim/Snapshot';
import { contentOf } from '../../src/storage/matches/MatchContent';
import { sharedFileOf } from '../../src/storage/sharing';
import { folderWith } from '../support/files';
import { next, Process, SlowLine } from '../support/network';
import { Pty } from '../support/Pty';
import { shipped } from '../support/shipped';
import { figure, median, percentile, report, sim } from './report';

const CODE = ['--code', 'word'];
const host = (...args) => new Process(['host', '--port', 0, ...CODE, '--json', ...args]);

/** From giving an order to having run the tick in which it is carried out. */
async function orders(name, line, limitMs) {
  const server = host('--players', 'remote,idle');
  const slow = new SlowLine(await server.address(), line);
  const client = new Client(folderWith(), line ? await slow.listen() : await server.address(), {
    name: '',
    code: 'word',
  });
  const { game } = (await next(client, 'start')).match;
  const random = Random.seeded(1);
  let isObeyed = false;
  game.events.on('command', () => {
    isObeyed = true;
  });
  await sleep(4000);
  const times = [];
  for (let count = 0; count < 100; count++) {
    await sleep(random.below(100));
    const start = performance.now();
    isObeyed = false;
    game.events.send({ type: 'move', player: 1, units: [2], at: [20, 20] });
    await next(client, 'step', () => isObeyed);
    times.push(performance.now() - start);
  }
  const [least, most] = [Math.min(...times), percentile(times, 0.99)];
  report(
    name,
    `median ${figure(median(times))} ms, from ${figure(least)} to p99 ${figure(most)}`,
    `within ${limitMs}`,
    most <= limitMs,
  );
  client.close();
  slow.close();
  await server.kill();
}

/** What the WebSocket carries to and from one busy player, over a whole match run fast. TCP adds about 1 kB/s each way. */
async function traffic(players) {
  const server = host(
    '--map',
    'random',
    '--seed',
    3,
    '--players',
    ['remote', ...Array(players - 1).fill('hard')],
    '--speed',
    30,
    '--ticks',
    9600,
  );
  const line = new SlowLine(await server.address());
  const { ticks } = await new Process(['join', await line.listen(), ...CODE, '--as', 'hard', '--json']).result();
  const [down, up] = [line.bytes.down, line.bytes.up].map((bytes) => bytes / 1000 / (ticks / 20));
  report(`traffic, ${players} players`, `${figure(down)} kB/s down and ${figure(up)} up`, 'under 2', down + up < 2);
  line.close();
  await server.exited;
}

/** From starting the process to seeing the match. */
async function rejoining() {
  const save = join(folderWith(), 'late.cogfront');
  const players = Array(8).fill('hard');
  const { ticks, players: left } = sim(
    '--map',
    'random',
    '--seed',
    5,
    '--players',
    players,
    '--ticks',
    18_000,
    '--save',
    save,
  );
  const server = host(
    '--load',
    save,
    '--players',
    players.with(
      left.findIndex(({ out }) => !out),
      'remote',
    ),
  );
  const [address, env] = [await server.address(), { COGFRONT_HOME: folderWith() }];
  const times = [];
  for (let count = 0; count < 6; count++) {
    const start = performance.now();
    const terminal = new Pty(['join', address, ...(count === 0 ? CODE : [])], { env });
    await terminal.shows('Workers');
    times.push(performance.now() - start);
    await terminal.close();
  }
  const slowest = Math.max(...times.slice(1));
  report(
    `rejoining at minute ${ticks / 1200}`,
    `${figure(slowest)} ms at most, 8 players`,
    'under 2000',
    slowest < 2000,
  );
  await server.kill();
}

/** A hundred normal AIs play from this process, on the server's machine. */
/** Ten authors enter the shipped packs in turn, each again as soon as it can. Returns a function that stops them. */
function keepHillBusy(address) {
  const ids = shipped.idsOf('packs');
  const counts = { entered: 0, refused: 0, matches: 0 };
  let isOver = false;
  const enter = async (hill) => {
    while (!isOver) {
      const { text } = sharedFileOf(shipped, shipped.fileOf('packs', ids[counts.entered % ids.length]));
      const code = codeOf([{ sort: 'packs', id: `entry-${counts.entered++}`, text }]);
      await hill
        .challenge(code, ({ played }) => {
          counts.matches += Number(played > 0);
        })
        .catch(({ message }) => {
          counts.refused += Number(message.includes('challenges waiting'));
          return sleep(2000);
        });
    }
  };
  for (let author = 0; author < 10; author++) void enter(new RemoteHill(folderWith(), address, `Author ${author}`));
  return () => {
    isOver = true;
    return counts;
  };
}

export async function lobby() {
  const server = new Process(['serve', '--port', 0]);
  const address = await server.address();
  const rules = shipped.library.rules();
  const clients = [];
  const player = async () => {
    const client = new Client(folderWith(), address, { name: '', isBot: true });
    client.events.on('start', ({ match, seat }) => match.seatAi(seat, 'normal'));
    clients.push(client);
    await next(client, 'games');
    return client;
  };
  for (let seed = 0; seed < 50; seed++) {
    const [first, second] = [await player(), await player()];
    const content = contentOf(rules, { map: shipped.map('crossing'), seats: ['remote', 'remote'], seed });
    first.send({ type: 'create', name: '', content, isOpen: true });
    await next(first, 'room');
    second.join({ game: first.membership.room.game });
    first.send({ type: 'ready', isReady: true });
    await next(first, 'start');
  }
  const challenges = keepHillBusy(address);
  await sleep(Number(process.env.COGFRONT_BENCH_SECONDS ?? 180) * 1000);
  const { refused, matches } = challenges();
  const outOfStep = clients.reduce((sum, client) => sum + client.desyncs, 0);
  await server.kill('SIGTERM');
  const [, run, late, latest] = /ran (\d+) ticks, (\d+) of them late; the latest by (\d+)/.exec(server.stdout);
  report(
    '50 games on one server',
    `${late} of ${run} ticks late, the latest by ${latest} ms; ${outOfStep} desyncs`,
    'none',
    late === '0',
  );
  report(
    'meanwhile, on its hill',
    `${matches} matches played, ${refused} challenges refused by a full queue`,
    'full',
    refused > 0,
  );
}

/** The host and its guests have a copy of the match each and talk over sockets, but share this process, whose code is warm. */
export async function desyncs() {
  const tally = { finished: 0, ticks: 0, desyncs: 0 };
  for (let seed = 1; seed <= 100; seed++) {
    const id = ['crossing', 'lagoon', 'scrapyard', 'switchback'][seed % 5];
    const map = id ? shipped.map(id) : randomMap(seed, 2);
    const content = contentOf(shipped.library.rules(), { map, seats: ['remote', 'remote'], seed });
    const pace = { speed: 1000, lastTick: 24_000 };
    const { server, room, port } = await hostGame({
      content,
      pace,
      bind: LOOPBACK,
      port: 0,
      code: 'word',
      asksIfReady: false,
    });
    const play = async (level) => {
      const client = new Client(folderWith(), `${LOOPBACK}:${port}`, { name: '', code: 'word', isBot: true });
      client.events.on('start', ({ match, seat }) => match.seatAi(seat, level));
      await next(client, 'end');
      const hash = hashOf(client.lockstep.match.game);
      client.close();
      return client.desyncs + Number(hash !== hashOf(room.lockstep.match.game));
    };
    for (const count of await Promise.all([play('hard'), play(seed % 2 ? 'normal' : 'hard')])) tally.desyncs += count;
    const { outcome, ticks } = room.lockstep.match.game;
    tally.finished += Number(outcome !== undefined);
    tally.ticks += ticks;
    await server.close('The match is over');
    if (seed % 10 === 0) console.error(`  ${seed} played, with ${tally.desyncs} desyncs in ${tally.ticks} ticks`);
  }
  report(
    '100 bot matches',
    `${tally.desyncs} desyncs in ${tally.ticks} ticks; ${tally.finished} were won`,
    'none',
    tally.desyncs === 0,
  );
}

export async function network() {
  await orders('order to effect, loopback', undefined, 100);
  await orders('  150 ms round trip', { delayMs: 150 }, 250);
  await orders('  150 ms, give or take 30', { delayMs: 150, jitterMs: 30 }, 250);
  await traffic(2);
  await traffic(8);
  await rejoining();
}
