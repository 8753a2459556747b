import { LogicError } from './syntax';

const MAX_LINE_LENGTH = 1000;

const TOKEN = /\s*(\d+\.\d+|(?:team\.)?[\p{L}\p{M}\p{N}_]+|->|=>|[<>=!]=|&&|\|\||\S|$)/uy;

/** What people bring from other languages, or an editor puts in for them. */
const LOOKALIKES = new Map([
  ['&&', 'and'],
  ['&', 'and'],
  ['||', 'or'],
  ['|', 'or'],
  ['!', 'not'],
  ['=>', '->'],
  ['→', '->'],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
  ['–', '-'],
  ['−', '-'],
]);

/** Reads a line of logic one token at a time. At the end of the line the token is empty. */
export class Tokens {
  text = '';
  offset = 0;
  private end = 0;

  constructor(private readonly line: string) {
    if (line.length > MAX_LINE_LENGTH)
      throw new LogicError(`a line of logic has at most ${MAX_LINE_LENGTH} characters`, 0);
    this.advance();
  }

  /** What follows the token. */
  get rest(): string {
    return this.line.slice(this.end).trimStart();
  }

  /** Returns the token that it leaves behind. */
  advance(): string {
    const passed = this.text;
    TOKEN.lastIndex = this.end;
    this.text = TOKEN.exec(this.line)?.[1] ?? '';
    this.end = TOKEN.lastIndex;
    this.offset = this.end - this.text.length;
    const meant = LOOKALIKES.get(this.text);
    if (meant) this.fail(`write "${meant}" in place of "${this.text}"`);
    if (/^\d+\.\d/.test(this.text)) this.fail('logic has only whole numbers');
    if (
      this.text === '%' &&
      /^\d+$/.test(passed) &&
      /^(?:$|\)|(?:and|or)\s|(?:copy|go|order)\s+(?!(?:and|or|copy|move|go|order)\s)\p{L})/u.test(this.rest)
    )
      this.fail('leave out the "%"; health is a number from 0 to 100');
    return passed;
  }

  /** Takes a word that is a keyword only where it cannot be the cell that a line writes. */
  takeKeyword(word: string): boolean {
    return this.text === word && !this.rest.startsWith('=') && this.take(word);
  }

  take(text: string): boolean {
    if (this.text !== text) return false;
    this.advance();
    return true;
  }

  expect(text: string, what = `"${text}"`): void {
    if (!this.take(text)) this.expected(what);
  }

  /** The raw text up to a closing bracket, for ids, which may hold a minus sign. */
  takeUntilBracket(): string {
    const close = this.line.indexOf(')', this.offset);
    const raw = this.line.slice(this.offset, close < 0 ? undefined : close);
    this.end = this.offset + raw.length;
    this.advance();
    return raw.trim();
  }

  expected(what: string): never {
    this.fail(`expected ${what}, but ${this.text ? `found "${this.text}"` : 'the line ends'}`);
  }

  fail(message: string): never {
    throw new LogicError(message, this.offset);
  }
}
