import type { Bout, Rules } from '../../modes/skirmish/duel';
import { boutSteps } from '../../modes/skirmish/duel';
import type { Design } from '../../sim/design/Design';

/** Every duel of the workshop has these bouts. Those on open ground are the first of `cogfront duel`'s. */
export const BOUTS = [1, 2, 3, 4, 5, 6].map((seed) => ({ seed, isRough: seed > 3 }));

const MS_A_SLICE = 6;

export type Pair = readonly [design: Design, foe: Design];

/** What a design fights with. Its name makes no difference. */
export function versionOf({ definition: { hp, armor, sight, shape, floor, parts } }: Design): string {
  return JSON.stringify([hp, armor, sight, shape.length, [...shape[0]].length, floor, parts]);
}

/** Fights duels a slice at a time, so that keys are read meanwhile, and remembers how they went. */
export class DuelBouts {
  private readonly fought = new Map<string, Bout[]>();
  private readonly versions = new WeakMap<Design, string>();
  private wanted: readonly Pair[] = [];
  private work: Generator<void> | undefined = undefined;

  constructor(readonly rules: Rules) {}

  /** For a screen's `intervalMs`. */
  get intervalMs(): number | undefined {
    return this.work && 1;
  }

  /** Undefined until all are fought. */
  between(design: Design, foe: Design): readonly Bout[] | undefined {
    return this.fought.get(this.keyOf(design, foe));
  }

  /** They go before those that were wanted earlier, or else take their place. */
  want(pairs: readonly Pair[], keepsEarlier = false): void {
    this.wanted = keepsEarlier ? [...pairs, ...this.wanted] : pairs;
    this.work = this.fight(this.wanted);
  }

  advance(): void {
    for (const end = performance.now() + MS_A_SLICE; this.work && performance.now() < end; )
      if (this.work.next().done) this.work = undefined;
  }

  private *fight(pairs: readonly Pair[]): Generator<void> {
    for (const pair of pairs) {
      if (this.between(...pair)) continue;
      const bouts: Bout[] = [];
      for (const { seed, isRough } of BOUTS) bouts.push(yield* boutSteps(this.rules, pair, seed, { isRough }));
      this.fought.set(this.keyOf(...pair), bouts);
    }
  }

  private keyOf(...designs: Design[]): string {
    for (const design of designs) if (!this.versions.has(design)) this.versions.set(design, versionOf(design));
    return designs.map((design) => this.versions.get(design)).join();
  }
}
