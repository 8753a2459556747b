import type { InputListener, Key } from './events';
import { keyOfCharacter, keyOfSequence } from './keyOf';
import { mouseOf } from './mouseOf';
import { type Token, Tokenizer } from './Tokenizer';

/** Turns a terminal's bytes into named keys, mouse events and pastes. What is none of them is dropped. */
export class Input {
  private readonly tokenizer = new Tokenizer();
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(private readonly listener: InputListener) {}

  feed(bytes: Uint8Array): void {
    this.deliver(this.tokenizer.feed(bytes));
  }

  private deliver(tokens: readonly Token[]): void {
    const { listener } = this;
    for (const { type, text } of tokens) {
      const mouse = type === 'sequence' && mouseOf(text);
      if (mouse) listener.onMouse(mouse);
      else if (type === 'paste') listener.onPaste(text);
      else if (type === 'sequence') this.press(keyOfSequence(text));
      else
        for (const character of text) if (type === 'key' || listener.takesText) this.press(keyOfCharacter(character));
    }
    clearTimeout(this.timer);
    const { patienceMs } = this.tokenizer;
    if (patienceMs !== undefined)
      this.timer = setTimeout(() => this.deliver(this.tokenizer.giveUp()), patienceMs).unref();
  }

  private press(key: Key | undefined): void {
    if (key) this.listener.onKey(key);
  }
}
