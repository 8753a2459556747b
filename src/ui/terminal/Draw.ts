import { createRequire } from 'node:module';
import { toAscii } from './ascii';
import { type Colour, type ColourDepth, PALETTE } from './Colour';
import { Frame } from './Frame';

interface Escape {
  readonly on: string;
  readonly off: string;
  optimized(x: number, y: number): string;
}

// Only terminal-kit's table of escapes, and by `require`: importing all of it would double the wait for the first menu.
const esc: Readonly<Record<string, Escape>> = createRequire(import.meta.url)(
  'terminal-kit/lib/termconfig/xterm-256color.js',
).esc;
const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const SPACE = 0x20;
const UNKNOWN = -1;

export interface Look {
  readonly colours: ColourDepth;
  readonly ascii: boolean;
  readonly mouse: boolean;
}

interface Run {
  x: number;
  y: number;
  text: string;
  length: number;
}

const fillIn = (template: string, ...numbers: number[]) => template.replace(/%u/gi, () => String(numbers.shift()));

/** The only writer to the terminal. It sends what changed since the last frame, and nothing if nothing did. */
export class Draw {
  frame = new Frame(0, 0);
  private shown = this.frame;
  private look: Look;
  private bell = '';
  private inks: string[] = [];
  private papers: string[] = [];

  constructor(
    private readonly write: (text: string) => void,
    look: Look,
  ) {
    this.look = look;
  }

  enterScreen(): void {
    this.write(
      [esc.alternateScreenBuffer, esc.hideCursor, BRACKETED_PASTE].map(({ on }) => on).join('') + this.mouseModes(),
    );
    this.forget();
  }

  leaveScreen(): void {
    const modes = [BRACKETED_PASTE, esc.mouseSGR, esc.mouseDrag, esc.hideCursor, esc.alternateScreenBuffer];
    this.write(esc.styleReset.on + modes.map(({ off }) => off).join(''));
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.write(esc.styleReset.on + this.mouseModes());
    this.inks = [];
    this.papers = [];
    this.forget();
  }

  /** Once with the next frame, however often it is asked for. */
  ring(): void {
    this.bell = esc.bell.on;
  }

  /** Makes the next flush send everything, for when the screen may no longer hold what was sent. */
  forget(): void {
    this.shown.codes.fill(UNKNOWN);
  }

  /** A frame to draw on. Every cell of it must be drawn. */
  begin(width: number, height: number): Frame {
    if (width !== this.frame.width || height !== this.frame.height) {
      this.frame = new Frame(width, height);
      this.shown = new Frame(width, height);
      this.forget();
    }
    this.frame.hotspots.length = 0;
    this.frame.hasHalfBlocks = !this.look.ascii && this.look.colours !== 'none';
    return this.frame;
  }

  /** A colour costs more bytes than a jump, so changes go out grouped by colour rather than by place. */
  flush(): void {
    const runsByStyle = this.takeChanges();
    let out = this.bell;
    this.bell = '';
    let [x, y, ink, paper] = [UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN];
    for (const style of [...runsByStyle.keys()].sort((a, b) => a - b)) {
      const [newPaper, newInk] = [style >> 8, style & 0xff];
      if (this.look.colours === 'none') out += plainStyle(newInk, newPaper);
      else
        out +=
          (newPaper === paper ? '' : this.escapeFor(newPaper, true)) +
          (newInk === ink ? '' : this.escapeFor(newInk, false));
      [ink, paper] = [newInk, newPaper];
      for (const run of runsByStyle.get(style) ?? []) {
        if (run.y !== y || run.x < x) out += esc.moveTo.optimized(run.x + 1, run.y + 1);
        else if (run.x > x) out += esc.right.on.replace('%U', String(run.x - x));
        out += run.text;
        [x, y] = [run.x + run.length, run.y];
      }
    }
    if (out !== '') this.write(out);
  }

  private mouseModes(): string {
    return [esc.mouseDrag, esc.mouseSGR].map(({ on, off }) => (this.look.mouse ? on : off)).join('');
  }

  private takeChanges(): Map<number, Run[]> {
    const { frame, shown } = this;
    const { codes, styles, width } = frame;
    const runsByStyle = new Map<number, Run[]>();
    let run: Run | undefined;
    let runStyle = UNKNOWN;
    let runEnd = UNKNOWN;
    for (let index = 0; index < codes.length; index++) {
      const code = codes[index];
      const style = styles[index];
      if (code === shown.codes[index] && style === shown.styles[index]) continue;
      shown.codes[index] = code;
      shown.styles[index] = style;
      // A space shows no ink, so it can join any run on its paper.
      const fitsRun = style === runStyle || (code === SPACE && style >> 8 === runStyle >> 8);
      if (!run || index !== runEnd || index % width === 0 || !fitsRun) {
        run = { x: index % width, y: Math.floor(index / width), text: '', length: 0 };
        runStyle = style;
        const runs = runsByStyle.get(style);
        if (runs) runs.push(run);
        else runsByStyle.set(style, [run]);
      }
      run.text += String.fromCodePoint(this.look.ascii ? toAscii(code) : code);
      run.length++;
      runEnd = index + 1;
    }
    return runsByStyle;
  }

  private escapeFor(colour: Colour, isPaper: boolean): string {
    const known = isPaper ? this.papers : this.inks;
    known[colour] ??= this.spell(
      colour,
      (name) => esc[isPaper ? `bg${name[0].toUpperCase()}${name.slice(1)}` : name].on,
    );
    return known[colour];
  }

  private spell(colour: Colour, template: (name: string) => string): string {
    const { rgb, of256, of16 } = PALETTE[colour];
    if (this.look.colours === '16') return template(of16);
    if (this.look.colours === '256') return fillIn(template('color256'), of256);
    return fillIn(template('color24bits'), rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }
}

function plainStyle(ink: Colour, paper: Colour): string {
  const [onInk, onPaper] = [PALETTE[ink].plain, PALETTE[paper].plain];
  const isPaperStyle = (style: typeof onInk) => style === 'inverse' || style === 'underline';
  const styles = [isPaperStyle(onInk) ? undefined : onInk, isPaperStyle(onPaper) ? onPaper : undefined];
  return esc.styleReset.on + styles.map((style) => (style ? esc[style].on : '')).join('');
}
