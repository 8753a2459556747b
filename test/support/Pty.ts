import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import './sameTerminal';
import { BIN } from './files';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  farRight: '\x1b[1;2C',
  farDown: '\x1b[1;2B',
  home: '\x1b[H',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
};

/** Only reached when something is wrong. */
const PATIENCE_MS = 60_000;

/** The built game in a real pseudo-terminal, with a terminal emulator reading its screen. */
export class Pty {
  output = '';
  private onChange = () => {};

  constructor(args, { columns = 120, rows = 40, env = {}, cwd = undefined, command = [process.execPath, BIN] } = {}) {
    this.screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = spawn(command[0], [...command.slice(1), ...args], {
      name: env.TERM ?? 'xterm-256color',
      cols: columns,
      rows,
      cwd,
      env: { ...process.env, ...env },
    });
    this.child.onData((data) => {
      this.output += data;
      const arrivedAt = performance.now();
      this.screen.write(data, () => {
        this.shownOutputAt = arrivedAt;
        this.onChange();
      });
    });
    this.exited = new Promise((resolve) => this.child.onExit((status) => this.screen.write('', () => resolve(status))));
    this.exited.then(() => {
      this.hasExited = true;
    });
  }

  get text() {
    const { active } = this.screen.buffer;
    return Array.from({ length: this.screen.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true, 0, this.screen.cols),
    ).join('\n');
  }

  send(...keys) {
    for (const key of keys) this.child.write(key);
  }

  /** Sends keys and waits for what they should bring. */
  async press(keys, expected) {
    this.send(...[keys].flat());
    return this.shows(expected);
  }

  /** `expected` is text, a pattern, or a test of the screen's text. */
  shows(expected) {
    const matches = (text) =>
      typeof expected === 'string'
        ? text.includes(expected)
        : expected instanceof RegExp
          ? expected.test(text)
          : expected(text);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`The screen never showed ${expected}:\n${this.text}`)),
        PATIENCE_MS,
      );
      this.onChange = () => {
        if (!matches(this.text)) return;
        clearTimeout(timer);
        this.onChange = () => {};
        resolve(this.text);
      };
      this.onChange();
    });
  }

  /** The column and row, from 0, where some text starts. */
  find(text) {
    const rows = this.text.split('\n');
    const row = rows.findIndex((line) => line.includes(text));
    return [rows[row].indexOf(text), row];
  }

  /** Answers for the kitty keyboard protocol. Returns the alternate screen's stack of modes. */
  haveKittyKeyboard() {
    const modes = [];
    const handlers = {
      '?': () => this.child.write(`\x1b[?${modes.at(-1) ?? 0}u`),
      '>': ([flags]) => modes.push(flags),
      '<': () => this.screen.buffer.active.type === 'alternate' && modes.pop(),
    };
    for (const [prefix, handle] of Object.entries(handlers))
      this.screen.parser.registerCsiHandler({ prefix, final: 'u' }, (numbers) => Boolean(handle(numbers)));
    return modes;
  }

  resize(columns, rows) {
    this.screen.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  async close() {
    if (!this.hasExited) this.child.kill('SIGKILL');
    await this.exited;
  }
}
