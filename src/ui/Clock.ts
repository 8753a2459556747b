import { callAt } from '../net/callAt';

/** At high speeds several steps run between frames, but never for so long that a key would wait. */
const LONGEST_CATCH_UP_MS = 8;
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

/** Advances a screen that changes by itself, and says when a frame is worth drawing. At rest it has no timer. */
export class Clock {
  private drawnAt = 0;
  private nextStepAt = 0;
  /** Frames that only the clock asks for wait until then. A key's is drawn at once. */
  private quietUntil = 0;
  private isScheduled = false;

  constructor(private readonly driven: Driven) {}

  /** Whatever starts a screen moving also redraws it, so this is where the clock starts. */
  frameDrawn(): void {
    this.drawnAt = performance.now();
    this.schedule();
  }

  private schedule(): void {
    const intervalMs = this.driven.intervalMs();
    if (this.isScheduled || intervalMs === undefined) return;
    const now = performance.now();
    // Time that was lost is not made up: on a slow machine the game runs slower, and keys are still read between steps.
    if (this.nextStepAt < now - 2 * intervalMs) this.nextStepAt = now;
    this.isScheduled = true;
    callAt(this.nextStepAt, () => this.step());
  }

  private step(): void {
    const { driven } = this;
    const start = performance.now();
    this.isScheduled = false;
    for (let intervalMs = driven.intervalMs(); intervalMs !== undefined; intervalMs = driven.intervalMs()) {
      driven.advance();
      this.nextStepAt += intervalMs;
      const now = performance.now();
      if (this.nextStepAt > now || now - start > LONGEST_CATCH_UP_MS) break;
    }
    const now = performance.now();
    const isFrameDue = Math.max(this.nextStepAt, now) - this.drawnAt > SHORTEST_FRAME_MS && now >= this.quietUntil;
    if (isFrameDue || driven.intervalMs() === undefined)
      this.quietUntil =
        Math.max(this.quietUntil, now - SHORTEST_FRAME_MS) + Math.min(LONGEST_FRAME_MS, driven.render());
    else this.schedule();
  }
}
