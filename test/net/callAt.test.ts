import { afterEach, expect, test, vi } from 'vitest';
import { callAt } from '../../src/net/callAt';

afterEach(() => vi.restoreAllMocks());

test('a timer is never early, and never has a negative delay', () => {
  vi.spyOn(performance, 'now').mockReturnValue(1000);
  const timer = vi.spyOn(globalThis, 'setTimeout').mockReturnValue(undefined);
  for (const time of [0, 997, 1000, 1004.2]) callAt(time, () => {});
  expect(timer.mock.calls.map(([, delay]) => delay)).toEqual([0, 0, 0, 5]);
});
