import type { Problem } from '../content/checking/Problem';
import type { KeyMap } from '../control/KeyMap';
import { distanceSquared } from '../sim/map/Area';
import { asInputError, faultOf } from '../sim/support/InputError';
import type { Settings } from '../storage/Settings';
import { Clock } from './Clock';
import { wrap } from './drawing/text';
import { ACCENT, NIGHT } from './drawing/theme';
import { notice } from './menus/Dialog';
import type { Screen } from './Screen';
import type { InputListener, Key, Mouse } from './terminal/events';
import type { Frame, Hotspot } from './terminal/Frame';
import type { Terminal } from './terminal/Terminal';

const MIN_WIDTH = 80;
const MIN_HEIGHT = 24;

/** The stack of screens: it gives the top one the keys, the mouse and the clock, and draws it. */
export class App implements InputListener {
  /** Set by `apply`. The main menu does without them, so its first frame need not wait. */
  keys!: KeyMap;
  settingsProblems: readonly Problem[] = [];
  private readonly screens: Screen[] = [];
  private hasBell = false;
  private isRedrawDue = false;
  private typedAhead: Key[] | undefined = undefined;
  private readonly clock = new Clock({
    intervalMs: () => (this.isTooSmall || !this.terminal.isShowing ? undefined : this.top.intervalMs),
    advance: () => this.top.advance?.(),
    render: () => (1000 * this.render()) / (this.top.bytesASecond ?? Infinity),
  });
  /** A drag stays with the hotspot on which it began. */
  private dragged: Hotspot | undefined = undefined;

  constructor(
    private readonly terminal: Terminal,
    /** The player's own folder. */
    readonly home: string,
  ) {}

  start(...screens: Screen[]): void {
    this.screens.push(...screens);
    this.terminal.open(
      () => this.redraw(),
      (tell) => this.saveAll(tell),
    );
  }

  listen(): Promise<void> {
    return this.terminal.listen(this);
  }

  push(screen: Screen): void {
    this.screens.push(screen);
    this.redraw();
  }

  /** Opens a screen that must be loaded first, on top or in place of another. Keys typed meanwhile are kept for it. */
  async open(load: () => Promise<Screen>, inPlaceOf?: Screen): Promise<void> {
    if (this.typedAhead) return;
    const typed: Key[] = [];
    this.typedAhead = typed;
    try {
      const screen = await load();
      if (inPlaceOf) this.replace(inPlaceOf, screen);
      else this.push(screen);
    } catch (error) {
      this.push(notice(this, 'That cannot be opened', asInputError(error).message));
    }
    this.typedAhead = undefined;
    for (const key of typed) this.onKey(key);
  }

  /** Shows the cause if bad input stops it. */
  attempt(work: () => void): void {
    const fault = faultOf(work);
    if (fault) this.push(notice(this, 'That cannot be done', fault));
  }

  /** The terminal's bell stands for sounds, if the player has turned it on. */
  ring(): void {
    if (this.hasBell && this.terminal.isShowing) this.terminal.draw.ring();
  }

  pop(): void {
    this.replace(this.top);
  }

  /** Closes `screen` and all above it, and opens `next` in their place. */
  replace(screen: Screen, next?: Screen): void {
    // One that something else has closed meanwhile leaves nothing to close.
    const index = this.screens.includes(screen) ? this.screens.indexOf(screen) : this.screens.length;
    const closed = this.screens.splice(index, Infinity, ...(next ? [next] : []));
    for (const gone of closed) gone.close?.();
    if (this.screens.length === 0) this.quit();
    this.redraw();
  }

  /** Closes all that is above `screen`. */
  closeAbove(screen: Screen): void {
    const next = this.screens[this.screens.indexOf(screen) + 1];
    if (next) this.replace(next);
  }

  /** Gives the terminal to a program until it ends. Resolves to what went wrong, if anything. */
  run(program: string, args: readonly string[]): Promise<string | undefined> {
    return this.terminal.run(program, args);
  }

  quit(): void {
    this.terminal.quit();
  }

  apply({ choices: { colours, glyphs, mouse, bell }, keys, problems }: Settings): void {
    const detected = this.terminal.look;
    const ascii = glyphs === 'auto' ? detected.ascii : glyphs === 'ascii';
    this.terminal.draw.setLook({
      colours: colours === 'auto' ? detected.colours : colours,
      ascii,
      mouse: mouse === 'on',
    });
    this.hasBell = bell === 'on';
    this.keys = keys;
    this.settingsProblems = problems;
    this.redraw();
  }

  /** Draws once the keys of this read are handled, without waiting for a tick. */
  redraw(): void {
    if (this.isRedrawDue) return;
    this.isRedrawDue = true;
    queueMicrotask(() => this.isRedrawDue && this.render());
  }

  onKey(key: Key): void {
    if (key === 'CTRL_C' && this.screens.some((screen) => screen.holdsUpQuitting?.())) this.redraw();
    else if (key === 'CTRL_C' || (key === 'q' && this.isTooSmall)) this.quit();
    else if (key === 'CTRL_Z') this.terminal.suspend();
    else if (key === 'CTRL_L') this.terminal.draw.forget();
    else if (this.typedAhead) this.typedAhead.push(key);
    else if (!this.isTooSmall) this.top.onKey(key);
    this.redraw();
  }

  onHeld(keys: readonly Key[]): void {
    for (const screen of this.screens) screen.onHeld?.(screen === this.top ? keys : []);
  }

  get isShowing(): boolean {
    return this.terminal.isShowing;
  }

  /** The top screen changes by itself. */
  get isTicking(): boolean {
    return this.top?.intervalMs !== undefined;
  }

  get takesText(): boolean {
    return this.top.onPaste !== undefined;
  }

  onPaste(text: string): void {
    if (!this.isTooSmall) this.top.onPaste?.(text);
    this.redraw();
  }

  onMouse(mouse: Mouse): void {
    // Hotspots come of drawing, so they must be those of the screen as it is now.
    if (this.isRedrawDue) this.render();
    const isDragging = mouse.type === 'drag' || mouse.type === 'release';
    const pointer = { ...mouse, width: 1, height: 1 };
    const hotspot = isDragging
      ? this.dragged
      : this.terminal.draw.frame.hotspots.findLast(({ area }) => distanceSquared(area, pointer) === 0);
    if (mouse.type !== 'drag') this.dragged = mouse.type === 'press' ? hotspot : undefined;
    hotspot?.onMouse(mouse);
    this.redraw();
  }

  /** Returns whether all was saved. One screen's failure does not cost the next its turn. */
  private saveAll(tell: (line: string) => void): boolean {
    const faults = [...this.screens].flatMap((screen) => {
      try {
        return screen.onExit?.(tell) ?? [];
      } catch (error) {
        return `Could not save: ${(error as Error).message}`;
      }
    });
    for (const fault of faults) tell(fault);
    return faults.length === 0;
  }

  private get top(): Screen {
    return this.screens[this.screens.length - 1];
  }

  private get isTooSmall(): boolean {
    const { width, height } = this.terminal.size;
    return width < MIN_WIDTH || height < MIN_HEIGHT;
  }

  /** Returns the bytes sent. */
  private render(): number {
    this.isRedrawDue = false;
    if (!this.terminal.isShowing) return 0;
    const { draw, size } = this.terminal;
    this.terminal.reportHeldKeys?.(this.top.onHeld !== undefined);
    const frame = draw.begin(size.width, size.height);
    if (this.isTooSmall) drawTooSmall(frame);
    else this.drawScreens(frame);
    const bytes = draw.flush();
    this.clock.frameDrawn();
    return bytes;
  }

  /** An overlay has a whole screen behind it, which does not answer the mouse. */
  private drawScreens(frame: Frame): void {
    if (this.top.isOverlay) this.screens.findLast(({ isOverlay }) => !isOverlay)?.draw(frame);
    frame.hotspots.length = 0;
    this.top.draw(frame);
  }
}

function drawTooSmall(frame: Frame): void {
  frame.fill(frame, NIGHT);
  const text = `The terminal is too small: ${frame.width}x${frame.height}. Cogfront needs ${MIN_WIDTH}x${MIN_HEIGHT}. Enlarge it, or press q to quit.`;
  const lines = wrap(text, Math.max(2, frame.width));
  lines.forEach((line, row) => {
    frame.text((frame.width - line.length) >> 1, Math.max(0, (frame.height - lines.length) >> 1) + row, line, ACCENT);
  });
}
