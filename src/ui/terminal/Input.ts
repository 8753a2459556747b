import { PassThrough } from 'node:stream';
import terminalKit from 'terminal-kit';
import type { InputListener, Mouse } from './events';
import { type Token, Tokenizer } from './Tokenizer';

const MOUSE_TYPES: Readonly<Record<string, Mouse['type']>> = {
  MOUSE_LEFT_BUTTON_PRESSED: 'press',
  MOUSE_DRAG: 'drag',
  MOUSE_LEFT_BUTTON_RELEASED: 'release',
  MOUSE_RIGHT_BUTTON_PRESSED: 'rightPress',
  MOUSE_WHEEL_UP: 'wheelUp',
  MOUSE_WHEEL_DOWN: 'wheelDown',
};

const SYNONYMS: Readonly<Record<string, string>> = { KP_ENTER: 'ENTER', CTRL_J: 'ENTER' };

/** Turns bytes into named keys and mouse events. terminal-kit names them, but it hangs on broken input, so it is fed whole tokens. */
export class Input {
  private readonly tokenizer = new Tokenizer();
  private readonly parserInput = new PassThrough();
  private heard: (() => void)[] = [];
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(private readonly listener: InputListener) {
    const options = { stdin: this.parserInput, stdout: new PassThrough().resume(), generic: 'xterm-256color' };
    const parser = terminalKit.createTerminal(options as unknown as Parameters<typeof terminalKit.createTerminal>[0]);
    parser.grabInput({});
    parser.on('key', (name: string) => this.heard.push(() => listener.onKey(SYNONYMS[name] ?? name)));
    parser.on(
      'mouse',
      (name: string, { x, y, shift, right }: { x: number; y: number; shift: boolean; right?: boolean }) => {
        const type = MOUSE_TYPES[name];
        if (type && !right && x > 0 && y > 0)
          this.heard.push(() => listener.onMouse({ type, x: x - 1, y: y - 1, shift }));
      },
    );
  }

  feed(bytes: Uint8Array): void {
    this.deliver(this.tokenizer.feed(bytes));
  }

  private deliver(tokens: readonly Token[]): void {
    for (const { type, text } of tokens) {
      if (type === 'paste') this.listener.onPaste(text);
      else if (type === 'key') this.name(text);
      else for (const character of text) if (this.listener.takesText) this.name(character);
    }
    clearTimeout(this.timer);
    const { patienceMs } = this.tokenizer;
    if (patienceMs !== undefined)
      this.timer = setTimeout(() => this.deliver(this.tokenizer.giveUp()), patienceMs).unref();
  }

  /** A sequence that terminal-kit does not know comes out as several keys, and is dropped. */
  private name(token: string): void {
    this.heard = [];
    this.parserInput.emit('data', Buffer.from(token));
    if (this.heard.length === 1) this.heard[0]();
  }
}
