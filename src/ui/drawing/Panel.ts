import type { Area } from '../../sim/map/Area';
import { clamp } from '../../sim/measures';
import type { Colour } from '../terminal/Colour';
import type { Frame } from '../terminal/Frame';
import { cut, widthOf, wrap } from './text';
import { ACCENT, BAR, RULE, TEXT } from './theme';

/** Writes lines down a box of the screen. What does not fit is left out. */
export class Panel {
  row: number;

  constructor(
    readonly frame: Frame,
    readonly box: Area,
    /** Lines scrolled off the top. */
    skipped = 0,
  ) {
    this.row = box.y - skipped;
  }

  /** Negative once more has been written than fits. */
  get rowsLeft(): number {
    return this.box.y + this.box.height - this.row;
  }

  /** The row that will be written next. */
  get nextRow(): Area {
    return { ...this.box, y: this.row, height: 1 };
  }

  heading(title: string, ink = ACCENT): void {
    const { frame, box } = this;
    const row = this.row++;
    // A heading with nothing under it is left out too.
    if (row < box.y || this.rowsLeft < 1) return;
    frame.text(box.x, row, '─'.repeat(box.width), RULE);
    frame.text(box.x + 1, row, ` ${cut(title, box.width - 3)} `, ink);
  }

  /** `right` is set against the right edge. */
  line(text: string, ink = TEXT, right = '', rightInk = ink): void {
    const { frame, box } = this;
    const row = this.row++;
    if (row < box.y || this.rowsLeft < 0) return;
    frame.text(box.x, row, cut(text, box.width - widthOf(right) - (right ? 1 : 0)), ink);
    frame.text(box.x + box.width - widthOf(right), row, right, rightInk);
  }

  /** Lines after the first are set in by the width of `lead`. */
  paragraph(text: string, ink = TEXT, lead = ''): void {
    wrap(text, this.box.width - widthOf(lead)).forEach((line, index) => {
      this.line((index === 0 ? lead : ' '.repeat(widthOf(lead))) + line, ink);
    });
  }

  /** A paragraph of our own in which keys, written in square brackets, stand out. */
  prose(text: string, ink = TEXT): void {
    for (const line of wrap(text, this.box.width).slice(0, Math.max(0, this.rowsLeft))) {
      let { x } = this.box;
      for (const piece of line.split(/(\[[^\]]+\])/))
        x = this.frame.text(x, this.row, piece, piece[0] === '[' ? ACCENT : ink);
      this.row++;
    }
  }

  /** A label, and a bar filled to `share` with `note` before it. */
  gauge(label: string, note: string, share: number, ink: Colour): void {
    if (this.rowsLeft <= 0) return;
    const { frame, box } = this;
    const width = Math.floor(box.width / 3.5);
    const filled = clamp(Math.ceil(share * width), 0, width);
    this.line(label, TEXT, `${note} ${' '.repeat(width)}`);
    const [blank, blankInk] = frame.hasHalfBlocks ? ['■', BAR] : ['·', RULE];
    const x = frame.text(box.x + box.width - width, this.row - 1, '■'.repeat(filled), ink);
    frame.text(x, this.row - 1, blank.repeat(width - filled), blankInk);
  }

  gap(): void {
    this.row++;
  }
}
