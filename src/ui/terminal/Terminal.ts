import { constants } from 'node:os';
import { WriteStream } from 'node:tty';
import { InputError } from '../../sim/InputError';
import type { ColourDepth } from './Colour';
import { Draw, type Look } from './Draw';
import type { InputListener } from './events';

const DEPTHS: Readonly<Record<number, ColourDepth>> = { 1: 'none', 4: '16', 8: '256', 24: 'truecolor' };

export function requireTerminal(): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new InputError(
      'Cogfront needs a terminal (a TTY) to play in. To run a match without one, use "cogfront sim".',
    );
  if (process.env.TERM === 'dumb')
    throw new InputError('This terminal cannot move its cursor (TERM=dumb), so the game cannot draw in it.');
}

/** What the terminal says that it can show. Node takes CI to mean a log file, but this is known to be a terminal. */
export function detectLook(): Look {
  const { CI: _ci, TMUX, NO_COLOR, ...env } = process.env;
  // Node knows only xterm's name for 256 colours, and would ignore COLORTERM under tmux.
  if (env.TERM?.endsWith('-256color') || TMUX) env.TERM = 'xterm-256color';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return {
    colours: NO_COLOR ? 'none' : DEPTHS[WriteStream.prototype.getColorDepth(env)],
    ascii: /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale),
    mouse: true,
  };
}

/** Holds the terminal while the game runs, and gives it back however the game ends. */
export class Terminal {
  readonly draw: Draw;
  private isHeld = false;

  constructor(
    look: Look,
    private readonly onChange: () => void,
  ) {
    this.draw = new Draw((text) => process.stdout.write(text), look);
  }

  get size(): { width: number; height: number } {
    return { width: process.stdout.columns, height: process.stdout.rows };
  }

  open(): void {
    this.take();
    process.on('exit', () => this.release());
    // This runs before Node prints the error, which would otherwise vanish with the alternate screen.
    process.on('uncaughtExceptionMonitor', () => this.release());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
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
    const input = new Input(listener);
    process.stdin.on('data', (bytes: Buffer) => input.feed(bytes));
    process.stdin.on('end', () => process.exit(128 + constants.signals.SIGHUP));
  }

  /** In raw mode Ctrl-Z is only a key, so this does what the terminal would have: stop the whole job. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.release();
    process.kill(0, 'SIGTSTP');
    // With no shell to return to, the signal is ignored and no SIGCONT comes.
    setTimeout(() => this.take(), 100);
  }

  get isShowing(): boolean {
    return this.isHeld;
  }

  private take(): void {
    if (this.isHeld) return;
    this.isHeld = true;
    process.stdin.setRawMode(true);
    this.draw.enterScreen();
    this.onChange();
  }

  private release(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    this.draw.leaveScreen();
    process.stdin.setRawMode(false);
  }
}
