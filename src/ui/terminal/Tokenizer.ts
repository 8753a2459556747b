const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/**
 * What follows Esc in a whole sequence: the Linux console's F-keys, an old-style mouse report, rxvt's Shift with a key,
 * CSI, SS3, or a string.
 */
const WHOLE =
  /^(?:\[\[[A-E]|\[M...|\[\d+\$|\[(?![[M])[0-?]*[ -/]*[@-~]|O[0-9;]*[@-~]|[\]P_^].*?(?:\p{Cc}\\|\p{Cc}(?=[^\\])|(?<=;.*)\p{Cc}$))/su;
/** What follows Esc in a sequence that has not all come yet. */
const UNFINISHED = /^(?:\[\[|\[M.{0,2}|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^]\P{Cc}+\p{Cc}?|)$/su;
/** The start of one that something else cut off. */
const BROKEN = /^\[[0-?]*[ -/]*/;
/** What follows Esc when Alt is held: a character in UTF-8, or in rxvt and PuTTY a key's whole sequence. */
const WITH_ALT = new RegExp(
  `^(?:[\\xc0-\\xf7][\\x80-\\xbf]*|[^${ESC}]|${ESC}(?:\\[(?!20[01]~)[0-9]*[A-Da-d~$^@]|O[A-DP-Sa-d]))`,
);
/** A read that can only be the rest of a key's sequence, since nobody types two such characters at once. */
const LATE_REST = /^(?:\[[\d;:<]*[A-DFHMP-SZm~]|\[[\d;:?]+u|\[\[[A-E]|O[A-DFHP-S])/;

const MAX_SEQUENCE = 256;
const MAX_PASTE = 1 << 16;
/** Nobody types this many different characters in one read; the terminal pasted them without saying so. */
const TYPING_LIMIT = 16;
/** Nor does a held key repeat this often while the game is busy. */
const REPEAT_LIMIT = 1000;
/** After Esc alone; after Esc and one more, which may be all of Alt+[; and inside a sequence or a paste. */
const PATIENCE_MS = { escape: 30, alt: 100, sequence: 500 };

/**
 * A sequence is the bytes after its Esc. A burst is text that came too fast or too garbled to be orders, though it may
 * be typing.
 */
export type Token = { type: 'key' | 'sequence' | 'paste' | 'burst'; text: string };

const keyToken = (text: string): Token => ({ type: 'key', text });
const pasteToken = (bytes: string): Token => ({ type: 'paste', text: Buffer.from(bytes, 'latin1').toString() });

/** Cuts what a terminal sends into whole keys, sequences and pastes, however the reads split it. */
export class Tokenizer {
  private readonly decoder = new TextDecoder();
  /** A character for each byte, as is `paste`: an old-style mouse report is not UTF-8. */
  private pending = '';
  private paste: string | undefined = undefined;
  /** The Esc that is pending ended an earlier read, so it was not sent with the next key as Alt is. */
  private isEscapeApart = false;
  /** A lone Esc was just given up on, though it may have begun a slow sequence. */
  private mayResume = false;

  /** How long to wait for more before calling `giveUp`, or undefined if nothing is pending. */
  get patienceMs(): number | undefined {
    const { length } = this.pending;
    if (this.paste !== undefined || this.mayResume || length > 2) return PATIENCE_MS.sequence;
    return [undefined, PATIENCE_MS.escape, PATIENCE_MS.alt][length];
  }

  feed(bytes: Uint8Array): Token[] {
    const text = Buffer.from(bytes).toString('latin1');
    if (this.pending === ESC) this.isEscapeApart = true;
    this.pending += this.mayResume && LATE_REST.test(text) ? ESC + text : text;
    this.mayResume = false;
    const tokens: Token[] = [];
    while (this.pending !== '' && this.takeNext(tokens)) this.isEscapeApart = false;
    return tokens;
  }

  giveUp(): Token[] {
    const { pending, paste, isEscapeApart } = this;
    this.pending = '';
    this.paste = undefined;
    this.isEscapeApart = false;
    this.mayResume = paste === undefined && pending === ESC;
    if (paste !== undefined) return [pasteToken(paste)];
    return this.mayResume || (isEscapeApart && pending.length === 2) ? [...pending].map(keyToken) : [];
  }

  /** Returns false if it must wait for more. */
  private takeNext(tokens: Token[]): boolean {
    if (this.paste !== undefined) return this.takePaste(tokens);
    if (this.pending[0] !== ESC) return this.takeText(tokens);
    const rest = this.pending.slice(1, MAX_SEQUENCE);
    const whole = WHOLE.exec(rest)?.[0];
    if (whole === undefined && this.pending.length < MAX_SEQUENCE && UNFINISHED.test(rest)) return false;
    const body = whole ?? BROKEN.exec(rest)?.[0] ?? (this.isEscapeApart ? '' : (WITH_ALT.exec(rest)?.[0] ?? ''));
    this.pending = this.pending.slice(1 + body.length);
    if (ESC + body === PASTE_START) this.paste = '';
    else tokens.push(body === '' ? keyToken(ESC) : { type: 'sequence', text: body });
    return true;
  }

  private takeText(tokens: Token[]): true {
    const [bytes] = this.pending.split(ESC, 1);
    this.pending = this.pending.slice(bytes.length);
    const text = this.decoder.decode(Buffer.from(bytes, 'latin1'), { stream: true });
    const characters = [...text.replaceAll('\ufffd', '')];
    const isTooFast = characters.length > (new Set(characters).size > 4 ? TYPING_LIMIT : REPEAT_LIMIT);
    if (isTooFast || text.includes('\ufffd'))
      tokens.push({ type: 'burst', text: characters.slice(0, REPEAT_LIMIT).join('') });
    else tokens.push(...characters.map(keyToken));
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
    tokens.push(pasteToken(this.paste));
    this.paste = undefined;
    return true;
  }
}
