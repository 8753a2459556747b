import { CONTROL, graphemesOf, widthOf } from '../../content/text';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import { BAR, BLACK, BRIGHT, FAINT, KEY_CAP } from '../drawing/theme';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';

/** In code points. */
const LONGEST = 1000;

/** One line of text being typed. */
export class TextField {
  /** Graphemes, so that the caret never parts a letter from its marks. */
  private characters: string[];
  private caret: number;

  constructor(
    text = '',
    /** The first character typed takes the place of the text, as if it were selected. */
    private isFresh = false,
  ) {
    this.characters = graphemesOf(text);
    this.caret = this.characters.length;
  }

  get text(): string {
    return this.characters.join('');
  }

  /** Returns false for a key that is not for editing. */
  onKey(key: Key): boolean {
    const { characters, caret } = this;
    if ([...key].length === 1) this.insert(key);
    else if (key === 'BACKSPACE') this.cutOut(caret - 1, caret);
    else if (key === 'DELETE') this.cutOut(caret, caret + 1);
    else if (key === 'CTRL_U') this.cutOut(0, caret);
    else if (key === 'CTRL_W') this.cutOut(graphemesOf(this.beforeCaret.replace(/\S*\s*$/, '')).length, caret);
    else if (key === 'LEFT' || key === 'RIGHT')
      this.caret = clamp(caret + (key === 'LEFT' ? -1 : 1), 0, characters.length);
    else if (key === 'HOME' || key === 'CTRL_A') this.caret = 0;
    else if (key === 'END' || key === 'CTRL_E') this.caret = characters.length;
    else return false;
    this.isFresh = false;
    return true;
  }

  /** Only the first line of a paste is taken. */
  insert(text: string): void {
    if (this.isFresh) this.cutOut(0, this.characters.length);
    this.isFresh = false;
    const typed = [...text.split(/[\r\n]/, 1)[0].replace(CONTROL, '')].slice(
      0,
      Math.max(0, LONGEST - [...this.text].length),
    );
    if (typed.length === 0) return;
    // A mark, or the next part of an emoji, comes as a key of its own and joins what is before it.
    const first = Math.max(0, this.caret - 1);
    const joined = graphemesOf([...this.characters.slice(first, this.caret), ...typed].join('').normalize());
    this.characters.splice(first, this.caret - first, ...joined);
    this.caret = first + joined.length;
  }

  /** Puts `text` in the place of `old`, which ends at the caret. */
  replace(old: string, text: string): void {
    this.cutOut(this.caret - graphemesOf(old).length, this.caret);
    this.insert(text);
  }

  /** `placeholder` shows while it is empty. */
  draw(frame: Frame, row: Area, placeholder = ''): void {
    const { characters, caret } = this;
    const atCaret = characters[caret] ?? ' ';
    let [first, end, room] = [caret, caret + 1, row.width - widthOf(atCaret)];
    const fits = (character: string | undefined) => character !== undefined && widthOf(character) <= room;
    while (fits(characters[first - 1])) room -= widthOf(characters[--first]);
    while (fits(characters[end])) room -= widthOf(characters[end++]);
    frame.fill(row, BAR);
    const x = frame.text(row.x, row.y, characters.slice(first, caret).join(''), BRIGHT);
    frame.text(frame.text(x, row.y, atCaret, BLACK, KEY_CAP), row.y, characters.slice(caret + 1, end).join(''), BRIGHT);
    if (characters.length === 0) frame.text(row.x + 2, row.y, placeholder, FAINT);
  }

  get beforeCaret(): string {
    return this.characters.slice(0, this.caret).join('');
  }

  private cutOut(from: number, to: number): void {
    if (from < 0) return;
    this.characters.splice(from, to - from);
    this.caret = from;
  }
}
