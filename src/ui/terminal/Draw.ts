import { toAscii } from './ascii';
import { type Colour, type ColourDepth, PALETTE } from './Colour';
import { CLUSTER, textOf, WIDE, WIDE_TAIL } from './cellCodes';
import { spell, toggle } from './escapes';
import { Frame, inkOf, paperOf } from './Frame';

/** For the modes that terminal-kit has no function for. A terminal passes over one that it does not know. */
const mode = (number: number) => (isOn: boolean) => `\x1b[?${number}${isOn ? 'h' : 'l'}`;
const autoWrap = mode(7);
const mouseRxvt = mode(1015);
const bracketedPaste = mode(2004);
const synchronizedOutput = mode(2026);

const screenModes = (isOn: boolean) => toggle('hideCursor', isOn) + bracketedPaste(isOn) + autoWrap(!isOn);
/** Of the two ways to report any column, the later holds where both are known. */
const mouseModes = (isOn: boolean) => toggle('mouseDrag', isOn) + mouseRxvt(isOn) + toggle('mouseSGR', isOn);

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

/** The only writer to the terminal. It sends what changed since the last frame, and nothing if nothing did. */
export class Draw {
  frame = new Frame(0, 0);
  private shown = this.frame;
  private bell = '';
  private inks: string[] = [];
  private papers: string[] = [];
  /** Spelling a move takes longer than drawing its cell. */
  private jumps: string[] = [];
  private readonly skips: string[] = [];

  constructor(
    private readonly write: (text: string) => void,
    private look: Look,
  ) {}

  enterScreen(): void {
    this.write(toggle('alternateScreenBuffer', true) + screenModes(true) + mouseModes(this.look.mouse));
    this.forget();
  }

  leaveScreen(): void {
    this.write(spell('styleReset') + mouseModes(false) + screenModes(false) + toggle('alternateScreenBuffer', false));
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.write(spell('styleReset') + mouseModes(look.mouse));
    this.inks = [];
    this.papers = [];
    this.forget();
  }

  /** Once with the next frame, however often it is asked for. */
  ring(): void {
    this.bell = spell('bell');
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
      this.jumps = Array(width * height);
      this.forget();
    }
    this.frame.hotspots.length = 0;
    this.frame.hasWideText = false;
    this.frame.hasHalfBlocks = !this.look.ascii && this.look.colours !== 'none';
    this.frame.colours = this.look.colours;
    return this.frame;
  }

  /** A colour costs more bytes than a jump, so changes go out grouped by colour rather than by place. Returns the bytes sent. */
  flush(): number {
    this.frame.dropHalves();
    let out = this.bell + this.takeClusters();
    this.bell = '';
    const runsByStyle = this.takeChanges();
    let [x, y, lastStyle] = [UNKNOWN, UNKNOWN, UNKNOWN];
    for (const style of [...runsByStyle.keys()].sort((a, b) => a - b)) {
      out += this.restyle(style, lastStyle);
      lastStyle = style;
      for (const run of runsByStyle.get(style) ?? []) {
        if (run.y !== y || run.x < x) out += this.jumpTo(run.y * this.frame.width + run.x);
        else if (run.x > x) out += this.skip(run.x - x);
        out += run.text;
        [x, y] = [run.x + run.length, run.y];
      }
    }
    if (out === '') return 0;
    out = synchronizedOutput(true) + out + synchronizedOutput(false);
    this.write(out);
    return Buffer.byteLength(out);
  }

  /**
   * A terminal may draw a cluster narrower or wider than we measure it. So these go out first, each placed by itself
   * on cleared cells, and the rest of the row is sent again after them.
   */
  private takeClusters(): string {
    const { frame, shown } = this;
    if (!frame.hasWideText || this.look.ascii) return '';
    let out = '';
    frame.codes.forEach((code, index) => {
      const style = frame.styles[index];
      if (!(code & CLUSTER) || (code === shown.codes[index] && style === shown.styles[index])) return;
      const end = index + (code & WIDE ? 2 : 1);
      const jump = this.jumpTo(index);
      out += this.restyle(style, UNKNOWN) + jump + ' '.repeat(end - index) + jump + textOf(code);
      shown.codes.fill(UNKNOWN, end, index - (index % frame.width) + frame.width);
      shown.codes.set(frame.codes.subarray(index, end), index);
      shown.styles.fill(style, index, end);
    });
    return out;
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
      if (code === WIDE_TAIL) continue;
      // A space shows no ink, so it can join any run on its paper.
      const fitsRun = style === runStyle || (code === SPACE && paperOf(style) === paperOf(runStyle));
      if (!run || index !== runEnd || index % width === 0 || !fitsRun) {
        run = { x: index % width, y: Math.floor(index / width), text: '', length: 0 };
        runStyle = style;
        const runs = runsByStyle.get(style);
        if (runs) runs.push(run);
        else runsByStyle.set(style, [run]);
      }
      const columns = code & WIDE ? 2 : 1;
      run.text += this.look.ascii ? String.fromCharCode(toAscii(code)).repeat(columns) : textOf(code);
      run.length += columns;
      runEnd = index + columns;
    }
    return runsByStyle;
  }

  private jumpTo(index: number): string {
    const { width } = this.frame;
    this.jumps[index] ??= spell('moveTo', (index % width) + 1, Math.floor(index / width) + 1);
    return this.jumps[index];
  }

  private skip(columns: number): string {
    this.skips[columns] ??= spell('right', columns);
    return this.skips[columns];
  }

  private restyle(style: number, last: number): string {
    const [paper, ink] = [paperOf(style), inkOf(style)];
    if (this.look.colours === 'none') return plainStyle(ink, paper);
    return (
      (paper === paperOf(last) ? '' : this.escapeFor(paper, true)) +
      (last !== UNKNOWN && ink === inkOf(last) ? '' : this.escapeFor(ink, false))
    );
  }

  private escapeFor(colour: Colour, isPaper: boolean): string {
    const known = isPaper ? this.papers : this.inks;
    known[colour] ??= colourEscape(colour, this.look.colours, isPaper);
    return known[colour];
  }
}

function colourEscape(colour: Colour, depth: ColourDepth, isPaper: boolean): string {
  const { rgb, of256, of16 } = PALETTE[colour];
  const named = (name: string) => (isPaper ? `bg${name[0].toUpperCase()}${name.slice(1)}` : name);
  if (depth === '16') return spell(named(of16));
  if (depth === '256') return spell(named('color256'), of256);
  return spell(named('colorRgb'), rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
}

function plainStyle(ink: Colour, paper: Colour): string {
  const [onInk, onPaper] = [PALETTE[ink].plain, PALETTE[paper].plain];
  const isPaperStyle = (style: typeof onInk) => style === 'inverse' || style === 'underline';
  const styles = [isPaperStyle(onInk) ? undefined : onInk, isPaperStyle(onPaper) ? onPaper : undefined];
  return spell('styleReset') + styles.map((style) => (style ? spell(style) : '')).join('');
}
