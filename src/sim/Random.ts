import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Seeded chance whose state can be saved. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  /** Each `stream` of one seed is independent of the others. */
  static seeded(seed: number, stream = 0): Random {
    const generator = xoroshiro128plus(seed);
    // Nearby seeds give similar numbers until the first jump.
    for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
    return new Random(generator);
  }

  static restored(state: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** 0 to `count` - 1, or 0 when there is nothing to choose from. */
  below(count: number): number {
    return count > 1 ? uniformInt(this.generator, 0, count - 1) : 0;
  }
}
