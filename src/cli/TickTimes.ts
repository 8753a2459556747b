import { createHistogram } from 'node:perf_hooks';

const NS_PER_MS = 1e6;

/** How long ticks took, in constant memory however many there are. */
export class TickTimes {
  private readonly histogram = createHistogram();

  time<Result>(tick: () => Result): Result {
    const start = performance.now();
    const result = tick();
    this.histogram.record(Math.max(1, Math.round((performance.now() - start) * NS_PER_MS)));
    return result;
  }

  summary(): { mean: number; p99: number; max: number } {
    const { histogram } = this;
    const inMs = (ns: number) => (histogram.count === 0 ? 0 : Number((ns / NS_PER_MS).toPrecision(4)));
    return { mean: inMs(histogram.mean), p99: inMs(histogram.percentile(99)), max: inMs(histogram.max) };
  }
}
