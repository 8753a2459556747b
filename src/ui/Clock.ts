import { callAt } from '../net/callAt';

/** At high speeds, steps that a frame has held up are made up for. */
const LONGEST_LAG_MS = 20;
const SHORTEST_FRAME_MS = 45;
/** However much the last frame sent. */
const LONGEST_FRAME_MS = 250;

interface Driven {
  /** Undefined while nothing changes by itself. */
  intervalMs(): number | undefined;
  advance(): void;
  /** Returns how many milliseconds of the screen's allowance of output the frame has used. */
  render(): number;
}

/**
 * Advances a screen that changes by itself, and says when a frame is worth drawing. Each step and each frame has a turn of
 * the event loop to itself, so keys are read between any two. At rest it has no timer.
 */
export class Clock {
  private drawnAt = 0;
  private nextStepAt = 0;
  /** Frames that only the clock asks for wait until then. A key's is drawn at once. */
  private quietUntil = 0;
  private isFrameDue = false;
  private isScheduled = false;

  constructor(private readonly driven: Driven) {}

  /** Whatever starts a screen moving also redraws it, so this is where the clock starts. */
  frameDrawn(): void {
    this.drawnAt = performance.now();
    this.isFrameDue = false;
    this.scheduleStep();
  }

  private scheduleStep(): void {
    const intervalMs = this.driven.intervalMs();
    if (this.isScheduled || intervalMs === undefined) return;
    const now = performance.now();
    // Time that was lost is not made up: on a slow machine the game runs slower.
    if (this.nextStepAt < now - Math.max(2 * intervalMs, LONGEST_LAG_MS)) this.nextStepAt = now;
    this.isScheduled = true;
    if (this.nextStepAt > now) callAt(this.nextStepAt, () => this.step());
    else setImmediate(() => this.step());
  }

  private step(): void {
    const { driven } = this;
    const intervalMs = driven.intervalMs();
    if (intervalMs !== undefined) driven.advance();
    this.nextStepAt += intervalMs ?? 0;
    const now = performance.now();
    const isLate = Math.max(this.nextStepAt, now) - this.drawnAt > SHORTEST_FRAME_MS && now >= this.quietUntil;
    this.isFrameDue = isLate || driven.intervalMs() === undefined;
    if (this.isFrameDue) setImmediate(() => this.afterStep());
    else this.afterStep();
  }

  private afterStep(): void {
    this.isScheduled = false;
    // A key may have had it drawn meanwhile.
    if (this.isFrameDue) {
      const from = Math.max(this.quietUntil, performance.now() - SHORTEST_FRAME_MS);
      this.quietUntil = from + Math.min(LONGEST_FRAME_MS, this.driven.render());
    }
    this.scheduleStep();
  }
}
