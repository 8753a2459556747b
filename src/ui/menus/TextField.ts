import { isNarrow } from '../../content/text';
import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { Key } from '../terminal/events';
import type { Frame } from '../terminal/Frame';
import { BAR, BLACK, BRIGHT, KEY_CAP } from '../theme';

const LONGEST = 1000;

/** One line of text being typed. */
export class TextField {
  private characters: string[];
  private caret: number;

  constructor(
    text = '',
    /** The first character typed takes the place of the text, as if it were selected. */
    private isFresh = false,
  ) {
    this.characters = [...text];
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
    else if (key === 'CTRL_W')
      this.cutOut(
        [
          ...characters
            .slice(0, caret)
            .join('')
            .replace(/\S*\s*$/, ''),
        ].length,
        caret,
      );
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
    const typed = [...text.normalize().split(/[\r\n]/, 1)[0]]
      .filter(isNarrow)
      .slice(0, LONGEST - this.characters.length);
    this.characters.splice(this.caret, 0, ...typed);
    this.caret += typed.length;
  }

  draw(frame: Frame, row: Area): void {
    const first = Math.max(0, this.caret - row.width + 1);
    frame.fill(row, BAR);
    frame.text(row.x, row.y, this.characters.slice(first, first + row.width).join(''), BRIGHT);
    frame.text(row.x + this.caret - first, row.y, this.characters[this.caret] ?? ' ', BLACK, KEY_CAP);
  }

  private cutOut(from: number, to: number): void {
    if (from < 0) return;
    this.characters.splice(from, to - from);
    this.caret = from;
  }
}
