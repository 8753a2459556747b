import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/sim/Random';
import { BIN, folderWith } from './files';

/** The built game as a process with no terminal, and a folder of its own. */
export class Process {
  stdout = '';
  stderr = '';

  constructor(args, home = folderWith()) {
    this.home = home;
    this.child = spawn(process.execPath, [BIN, ...args.map(String)], { env: { ...process.env, COGFRONT_HOME: home } });
    for (const stream of ['stdout', 'stderr'])
      this.child[stream].on('data', (data) => {
        this[stream] += data;
        this.child.emit('said');
      });
    this.exited = once(this.child, 'close').then(([status]) => status);
  }

  async says(pattern) {
    for (;;) {
      const found = pattern.exec(this.stdout + this.stderr);
      if (found) return found;
      const hasEnded = await Promise.race([once(this.child, 'said').then(() => false), this.exited.then(() => true)]);
      if (hasEnded && !pattern.test(this.stdout + this.stderr))
        throw new Error(`It never said ${pattern}:\n${this.stderr}`);
    }
  }

  async address() {
    return (await this.says(/cogfront join (\S+)/))[1];
  }

  async result() {
    if ((await this.exited) !== 0) throw new Error(this.stderr);
    return JSON.parse(this.stdout);
  }

  async kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    await this.exited;
  }
}

/** A line on loopback that is slow and uneven, and can be cut. Delays are for the round trip, and the rate for each way. */
export class SlowLine {
  bytes = { up: 0, down: 0 };
  private sockets = new Set();
  private random = Random.seeded(1);

  constructor(address, { delayMs = 0, jitterMs = 0, bytesASecond = Infinity } = {}) {
    const pass = (from, to, way) => {
      let last = Promise.resolve();
      const later = (work) => {
        const due = new Promise((resolve) =>
          setTimeout(resolve, (delayMs - jitterMs + this.random.below(2 * jitterMs + 1)) / 2),
        );
        last = last.then(() => due).then(work);
      };
      this.sockets.add(from.setNoDelay());
      from.on('data', (data) => {
        this.bytes[way] += data.length;
        const piece = Math.min(data.length, Math.ceil(bytesASecond / 20));
        for (let at = 0; at < data.length; at += piece) {
          const part = data.subarray(at, at + piece);
          later(async () => {
            if (bytesASecond < Infinity) await sleep((1000 * part.length) / bytesASecond);
            to.write(part);
          });
        }
      });
      from.on('error', () => {}).on('close', () => later(() => to.end()));
    };
    this.server = createServer((near) => {
      const far = connect(Number(address.split(':')[1]), '127.0.0.1');
      pass(near, far, 'up');
      pass(far, near, 'down');
    });
  }

  async listen() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `127.0.0.1:${this.server.address().port}`;
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  close() {
    this.cut();
    this.server.close();
  }
}

/** The next event of a client's that passes a test. */
export const next = (client, type, passes = () => true) =>
  new Promise((resolve) => {
    const listener = (event) => {
      if (!passes(event)) return;
      client.events.off(type, listener);
      resolve(event);
    };
    client.events.on(type, listener);
  });

/** Returns a function that takes a process, terminal or line, and ends it when the test does. */
export function endedAfterEach(afterEach) {
  const started = [];
  afterEach(() =>
    Promise.all(started.splice(0).map((thing) => (thing.kill ? thing.kill() : thing.close('The test is over')))),
  );
  return (thing) => {
    started.push(thing);
    return thing;
  };
}
