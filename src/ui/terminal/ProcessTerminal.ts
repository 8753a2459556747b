import { once } from 'node:events';
import { constants } from 'node:os';
import { WriteStream } from 'node:tty';
import { InputError } from '../../sim/support/InputError';
import type { ColourDepth } from './Colour';
import { Draw, type Look } from './Draw';
import type { InputListener } from './events';
import type { KeyReleases } from './KeyReleases';
import type { Terminal } from './Terminal';

const DEPTHS: Readonly<Record<number, ColourDepth>> = { 1: 'none', 4: '16', 8: '256', 24: 'truecolor' };

/** Over SSH only TERM arrives, and Node knows few of its values. */
const DEPTHS_BY_NAME: readonly [RegExp, number][] = [
  [/-(direct\d*|truecolor|24bit)$|^(xterm-)?(alacritty|contour|foot|ghostty|iterm2|kitty|rio|wezterm)\b/i, 24],
  [/256col|^(nsterm|ms-terminal|vscode)/, 8],
  [/^vt\d+$|-(m|mono)$/, 1],
  [/./, 4],
];

function detectColours({ CI: _ci, TMUX, NO_COLOR, FORCE_COLOR, ...env }: NodeJS.ProcessEnv): ColourDepth {
  const depthIn = (variables: NodeJS.ProcessEnv) => WriteStream.prototype.getColorDepth(variables);
  // FORCE_COLOR asks for at least so many colours, or with 0 for none.
  const forced = FORCE_COLOR === undefined ? 0 : depthIn({ FORCE_COLOR });
  if (NO_COLOR || env.NODE_DISABLE_COLORS || forced === 1) return 'none';
  const named = DEPTHS_BY_NAME.find(([name]) => name.test(env.TERM ?? ''))?.[1] ?? 1;
  // Node is not shown CI, which it takes to mean a log file, nor TMUX, under which it would ignore COLORTERM.
  return DEPTHS[Math.max(forced, named, TMUX ? 8 : 1, depthIn(env))];
}

/** What the terminal says that it can show. */
export function detectLook(env = process.env): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return { colours: detectColours(env), ascii: /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale), mouse: true };
}

/** Holds the terminal while the game runs, and gives it back however the game ends. */
export class ProcessTerminal implements Terminal {
  readonly look = detectLook();
  readonly draw = new Draw((text) => process.stdout.write(text), this.look);
  isShowing = false;
  private isLent = false;
  private releases: KeyReleases | undefined = undefined;
  private onChange = (): void => {};

  constructor() {
    if (!process.stdin.isTTY || !process.stdout.isTTY)
      throw new InputError(
        'Cogfront needs a terminal (a TTY) to play in. To run a match without one, use "cogfront sim".',
      );
    if (process.env.TERM === 'dumb')
      throw new InputError('This terminal cannot move its cursor (TERM=dumb), so the game cannot draw in it.');
  }

  get size(): { width: number; height: number } {
    return { width: process.stdout.columns, height: process.stdout.rows };
  }

  open(onChange: () => void, onExit: (tell: (line: string) => void) => boolean): void {
    this.onChange = onChange;
    // Saving comes before all else, since a closed terminal can fail; faults are told once the screen is given back.
    process.on('exit', () => {
      const lines: string[] = [];
      if (!onExit((line) => lines.push(line))) process.exitCode = 1;
      this.release();
      if (lines.length > 0) console.error(lines.join('\n'));
    });
    this.take();
    // This runs before Node prints the error, which would otherwise vanish with the alternate screen.
    process.on('uncaughtExceptionMonitor', () => this.release());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
      process.on(signal, () => {
        // Ctrl-C and Ctrl-\ are meant for the program that has the terminal.
        if (!this.isLent || signal === 'SIGTERM' || signal === 'SIGHUP') process.exit(128 + constants.signals[signal]);
      });
    for (const stream of [process.stdin, process.stdout])
      stream.on('error', () => process.exit(128 + constants.signals.SIGHUP));
    process.on('SIGCONT', () => this.take());
    const repaint = () => {
      this.draw.forget();
      this.onChange();
    };
    process.stdout.on('resize', repaint);
    // Node has just printed it over the screen.
    process.on('warning', repaint);
  }

  async listen(listener: InputListener): Promise<void> {
    const { Input } = await import('./Input');
    const input = new Input(listener, (text) => process.stdout.write(text));
    this.releases = input.releases;
    this.onChange();
    process.stdin.on('data', (bytes: Buffer) => input.feed(bytes));
    process.stdin.on('end', () => process.exit(128 + constants.signals.SIGHUP));
  }

  reportHeldKeys(isOn: boolean): void {
    this.releases?.want(isOn);
  }

  /** In raw mode Ctrl-Z is only a key, so this does what the terminal would have: stop the whole job. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.release();
    process.kill(0, 'SIGTSTP');
    // With no shell to return to, the signal is ignored and no SIGCONT comes.
    setTimeout(() => this.take(), 100);
  }

  async run(program: string, args: readonly string[]): Promise<string | undefined> {
    const { default: spawn } = await import('cross-spawn');
    this.isLent = true;
    this.release();
    process.stdin.pause();
    try {
      const [status, signal] = await once(spawn(program, args, { stdio: 'inherit' }), 'exit');
      return status === 0 ? undefined : signal ? `was ended by ${signal}` : `ended with status ${status}`;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return code === 'ENOENT' ? 'was not found' : `could not be started (${message})`;
    } finally {
      this.isLent = false;
      process.stdin.resume();
      this.take();
    }
  }

  quit(): void {
    process.exit(0);
  }

  private take(): void {
    if (this.isShowing || this.isLent) return;
    this.isShowing = true;
    process.stdin.setRawMode(true);
    this.draw.enterScreen();
    this.onChange();
  }

  private release(): void {
    if (!this.isShowing) return;
    this.isShowing = false;
    this.reportHeldKeys(false);
    this.draw.leaveScreen();
    process.stdin.setRawMode(false);
  }
}
