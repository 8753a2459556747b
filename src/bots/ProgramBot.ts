import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import { parseArgsStringToArgv } from 'string-argv';
import type { Bot, BotCommand, Briefing, Turn } from './Bot';

const MOST_BYTES_A_TURN = 2 ** 20;
const QUOTED_CHARACTERS = 200;

/** A bot that is another program: it reads a line of JSON for each message, and answers each turn with one. No shell reads its command. */
export class ProgramBot implements Bot {
  private child: ChildProcessWithoutNullStreams | undefined = undefined;
  private asked: { resolve(answer: BotCommand[]): void; reject(fault: Error): void } | undefined = undefined;
  private fault: Error | undefined = undefined;
  private bytesThisTurn = 0;
  private lastErrors = '';

  constructor(
    private readonly command: string,
    /** Where its standard error is shown, if anywhere. */
    private readonly log?: NodeJS.WritableStream,
  ) {}

  start(briefing: Briefing): void {
    const [program, ...args] = parseArgsStringToArgv(this.command);
    // Node's own cannot start a .cmd on Windows, such as npx. This one quotes each argument for cmd.exe.
    const child = spawn(program, args) as ChildProcessWithoutNullStreams;
    this.child = child;
    process.on('exit', this.stop);
    child.on('error', ({ message }) => this.fail(`it could not be started (${message})`));
    child.on('close', (status, signal) => {
      const last = this.lastErrors.trim().split('\n').at(-1);
      this.fail(`it ended with ${signal ?? `status ${status}`}${last ? `: ${last}` : ''}`);
    });
    // A program that has ended cannot be written to, and `close` tells why.
    child.stdin.on('error', () => {});
    child.stdout.on('data', ({ length }: Buffer) => {
      this.bytesThisTurn += length;
      if (this.bytesThisTurn > MOST_BYTES_A_TURN) this.fail('it printed more than 1 MB in a turn');
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.lastErrors = (this.lastErrors + text).slice(-QUOTED_CHARACTERS);
      this.log?.write(text);
    });
    createInterface({ input: child.stdout, crlfDelay: Infinity }).on('line', (line) => this.hear(line));
    this.tell(briefing);
  }

  think(turn: Turn): Promise<BotCommand[]> {
    if (this.fault) throw this.fault;
    // One that never reads would have every turn pile up here.
    if ((this.child?.stdin.writableLength ?? 0) > 16 * MOST_BYTES_A_TURN) throw new Error('it does not read its input');
    this.bytesThisTurn = 0;
    this.tell(turn);
    return new Promise((resolve, reject) => {
      this.asked = { resolve, reject };
    });
  }

  readonly stop = (): void => {
    process.off('exit', this.stop);
    this.child?.kill('SIGKILL');
    // Its last notes may still be in the pipe.
    setImmediate(() => {
      for (const stream of this.child?.stdio ?? []) stream?.destroy();
    });
  };

  private tell(message: Briefing | Turn): void {
    this.child?.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private hear(line: string): void {
    const { asked } = this;
    if (line.trim() === '') return;
    const quoted = JSON.stringify(line.slice(0, QUOTED_CHARACTERS));
    try {
      if (!asked) this.fail(`it printed ${quoted} out of turn; each turn takes one line`);
      asked?.resolve(JSON.parse(line));
      this.asked = undefined;
    } catch {
      this.fail(`it printed ${quoted}, which is not JSON; use standard error for notes`);
    }
  }

  private fail(reason: string): void {
    this.fault ??= new Error(reason);
    this.asked?.reject(this.fault);
    this.stop();
  }
}
