const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** What follows Esc in a whole sequence: the Linux console's F-keys, an old-style mouse report, CSI, SS3, or a string. */
const WHOLE =
  /^(?:\[\[.|\[M...|\[(?![[M])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\]P_^].*?(?:\p{Cc}\\|\p{Cc}(?=[^\\])|(?<=;.*)\p{Cc}$))/su;
/** What follows Esc in a sequence that has not all come yet. */
const UNFINISHED = /^(?:\[\[|\[M.{0,2}|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^]\P{Cc}+\p{Cc}?|)$/su;
/** The start of one that something else cut off. */
const BROKEN = /^\[[0-?]*[ -/]*/;

const MAX_SEQUENCE = 256;
const MAX_PASTE = 1 << 16;
/** Nobody types this many different characters in one read; the terminal pasted them without saying so. */
const TYPING_LIMIT = 16;

/** A burst is text that came too fast or too garbled to be orders, though it may be typing. */
export type Token = { type: 'key' | 'paste' | 'burst'; text: string };

/** Cuts what a terminal sends into whole keys, sequences and pastes, however the reads split it. */
export class Tokenizer {
  private readonly decoder = new TextDecoder();
  private pending = '';
  private paste: string | undefined = undefined;
  /** A lone Esc was just given up on, so a `[` that follows is more likely the rest of a slow sequence than a key. */
  private mayResume = false;

  /** How long to wait for more before calling `giveUp`, or undefined if nothing is pending. */
  get patienceMs(): number | undefined {
    if (this.paste === undefined && this.pending === '') return this.mayResume ? 500 : undefined;
    return this.paste === undefined && this.pending === ESC ? 30 : 500;
  }

  feed(bytes: Uint8Array): Token[] {
    const text = this.decoder.decode(bytes, { stream: true });
    this.pending += this.mayResume && /^(\[|O[A-DFHP-S])/.test(text) ? ESC + text : text;
    this.mayResume = false;
    const tokens: Token[] = [];
    while (this.pending !== '' && this.takeNext(tokens));
    return tokens;
  }

  giveUp(): Token[] {
    const { pending, paste } = this;
    this.pending = '';
    this.paste = undefined;
    this.mayResume = paste === undefined && pending === ESC;
    if (paste !== undefined) return [{ type: 'paste', text: paste }];
    return this.mayResume ? [{ type: 'key', text: ESC }] : [];
  }

  /** Returns false if it must wait for more. */
  private takeNext(tokens: Token[]): boolean {
    if (this.paste !== undefined) return this.takePaste(tokens);
    if (this.pending[0] !== ESC) {
      const [plain] = this.pending.split(ESC, 1);
      this.pending = this.pending.slice(plain.length);
      const characters = [...plain.replaceAll('\ufffd', '')];
      const isBurst = plain.includes('\ufffd') || (characters.length > TYPING_LIMIT && new Set(characters).size > 4);
      if (isBurst) tokens.push({ type: 'burst', text: characters.join('').slice(0, MAX_PASTE) });
      else for (const text of characters) tokens.push({ type: 'key', text });
      return true;
    }

    const rest = this.pending.slice(1, MAX_SEQUENCE);
    const whole = WHOLE.exec(rest)?.[0];
    if (whole === undefined && this.pending.length < MAX_SEQUENCE && UNFINISHED.test(rest)) return false;
    const body = whole ?? BROKEN.exec(rest)?.[0] ?? '';
    this.pending = this.pending.slice(1 + body.length);
    if (ESC + body === PASTE_START) this.paste = '';
    else if (whole !== undefined || body === '') tokens.push({ type: 'key', text: ESC + body });
    return true;
  }

  private takePaste(tokens: Token[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The tail stays pending, since it may be the first part of the end mark.
    const tail = this.pending.lastIndexOf(ESC);
    const taken =
      end >= 0 ? end : tail >= 0 && PASTE_END.startsWith(this.pending.slice(tail)) ? tail : this.pending.length;
    this.paste = (this.paste + this.pending.slice(0, taken)).slice(0, MAX_PASTE);
    this.pending = this.pending.slice(end >= 0 ? end + PASTE_END.length : taken);
    if (end < 0) return false;
    tokens.push({ type: 'paste', text: this.paste });
    this.paste = undefined;
    return true;
  }
}
