import { callAt } from '../net/callAt';

/** At high speeds several beats run between frames, but never for so long that a key would wait. */
const LONGEST_CATCH_UP_MS = 8;
const SHORTEST_FRAME_MS = 45;

interface Driven {
  /** Undefined while nothing changes by itself. */
  beatMs(): number | undefined;
  advance(): void;
  render(): void;
}

/** Beats for a screen that changes by itself, and says when a frame is worth drawing. At rest it has no timer. */
export class Clock {
  private drawnAt = 0;
  private nextBeatAt = 0;
  private isWound = false;

  constructor(private readonly driven: Driven) {}

  /** Whatever starts a screen moving also redraws it, so this is where the clock starts. */
  frameDrawn(): void {
    this.drawnAt = performance.now();
    this.wind();
  }

  private wind(): void {
    const beatMs = this.driven.beatMs();
    if (this.isWound || beatMs === undefined) return;
    const now = performance.now();
    // Time that was lost is not made up: on a slow machine the game runs slower, and keys are still read between beats.
    if (this.nextBeatAt < now - 2 * beatMs) this.nextBeatAt = now;
    this.isWound = true;
    callAt(this.nextBeatAt, () => this.beat());
  }

  private beat(): void {
    const { driven } = this;
    const start = performance.now();
    this.isWound = false;
    for (let beatMs = driven.beatMs(); beatMs !== undefined; beatMs = driven.beatMs()) {
      driven.advance();
      this.nextBeatAt += beatMs;
      const now = performance.now();
      if (this.nextBeatAt > now || now - start > LONGEST_CATCH_UP_MS) break;
    }
    const isFrameDue = Math.max(this.nextBeatAt, performance.now()) - this.drawnAt > SHORTEST_FRAME_MS;
    if (isFrameDue || driven.beatMs() === undefined) driven.render();
    else this.wind();
  }
}
