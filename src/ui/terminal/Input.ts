import type { InputListener, Key } from './events';
import { KeyReleases } from './KeyReleases';
import { keyEventOf } from './keyEventOf';
import { keyOfCharacter, keyOfSequence } from './keyOf';
import { mouseOf } from './mouseOf';
import { type Token, Tokenizer } from './Tokenizer';

/** Turns a terminal's bytes into named keys, mouse events and pastes. What is none of them is dropped. */
export class Input {
  readonly releases: KeyReleases;
  private readonly tokenizer = new Tokenizer();
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(
    private readonly listener: InputListener,
    write = (_: string): void => {},
  ) {
    this.releases = new KeyReleases(listener, write);
  }

  feed(bytes: Uint8Array): void {
    this.deliver(this.tokenizer.feed(bytes));
  }

  private deliver(tokens: readonly Token[]): void {
    const { listener } = this;
    for (const { type, text } of tokens) {
      if (type === 'paste') listener.onPaste(text);
      else if (type === 'sequence') this.deliverSequence(text);
      else
        for (const character of text) if (type === 'key' || listener.takesText) this.press(keyOfCharacter(character));
    }
    clearTimeout(this.timer);
    const { patienceMs } = this.tokenizer;
    if (patienceMs !== undefined)
      this.timer = setTimeout(() => this.deliver(this.tokenizer.giveUp()), patienceMs).unref();
  }

  private deliverSequence(sequence: string): void {
    const [mouse, event] = [mouseOf(sequence), keyEventOf(sequence)];
    if (mouse) this.listener.onMouse(mouse);
    else if (event) this.releases.take(event);
    else if (!this.releases.takeReport(sequence)) this.press(keyOfSequence(sequence));
  }

  private press(key: Key | undefined): void {
    if (key) this.listener.onKey(key);
  }
}
