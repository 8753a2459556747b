import { afterEach, expect, test, vi } from 'vitest';
import { Clock } from '../../src/ui/Clock';

afterEach(() => vi.useRealTimers());

/** Ten seconds of a screen that steps every 50 ms, each frame of which uses that much of its allowance of output. */
async function tenSeconds(msUsed) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'performance'] });
  const counts = { steps: 0, frames: 0 };
  const clock = new Clock({
    intervalMs: () => (counts.steps < 200 ? 50 : undefined),
    advance: () => counts.steps++,
    render() {
      counts.frames++;
      clock.frameDrawn();
      return msUsed;
    },
  });
  clock.frameDrawn();
  await vi.runAllTimersAsync();
  return counts;
}

test.each([
  [10, 200],
  [125, 80],
  [5000, 40],
])('frames that each use %i ms of output come %i times in 200 steps', async (msUsed, frames) => {
  const counts = await tenSeconds(msUsed);
  expect(counts.steps).toBe(200);
  expect(Math.abs(counts.frames - frames)).toBeLessThanOrEqual(2);
});

test('however late it is, the event loop turns between any two steps or frames', async () => {
  const done = [];
  let turns = 0;
  const clock = new Clock({
    intervalMs: () => (done.length < 40 ? 0 : undefined),
    advance: () => done.push(turns),
    render() {
      done.push(turns);
      clock.frameDrawn();
      return 0;
    },
  });
  clock.frameDrawn();
  for (; done.length <= 40 && turns < 1000; turns++) await new Promise(setImmediate);
  expect(done.length).toBeGreaterThanOrEqual(40);
  expect(new Set(done).size).toBe(done.length);
});
