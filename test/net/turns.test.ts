import { afterEach, expect, test, vi } from 'vitest';
import { dungeon, dungeonSetup } from '../../src/modes/dungeon/dungeon';
import { Match } from '../../src/modes/Match';
import { Lockstep, USUAL_PACE } from '../../src/net/server/Lockstep';
import { dungeonRules } from '../support/dungeonBot';

afterEach(() => vi.useRealTimers());

test('after three missed turns a player has no countdown, and their partner keeps a whole one', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const match = new Match(dungeonRules, dungeonSetup(['remote', 'remote'], 1));
  const counted = [];
  const step = ({ turnMs }) => turnMs === undefined || counted.push([dungeon.awaited(match.game).join(), turnMs]);
  const lockstep = new Lockstep(match, USUAL_PACE, { step, skip() {}, end() {} });
  const wait = (player) => {
    lockstep.order({ type: 'act', action: 'wait', player }, 0);
    vi.advanceTimersByTime(10);
  };
  lockstep.isRunning = true;
  vi.advanceTimersByTime(10);
  for (const _ of [1, 2, 3]) {
    wait(1);
    counted.length = 0;
    vi.advanceTimersByTime(USUAL_PACE.turnMs);
  }
  wait(1);
  expect(counted).toEqual([
    ['1', 10_000],
    ['1', 10_000],
  ]);
  wait(2);
  wait(1);
  wait(1);
  expect(counted.at(-1)[0]).toBe('1,2');
  lockstep.stop();
});
