import { expect, test } from 'vitest';
import { randomMap } from '../../src/modes/skirmish/randomMap';
import { SEEDS } from '../support/seeds';
import { soak } from '../support/soak';

test.each(SEEDS)('under random orders, every unit finishes or says why not (seed %i)', (seed) => {
  const { obeyed, faults } = soak(randomMap(seed, 2), seed, 4);
  expect(faults).toEqual([]);
  expect(Object.keys(obeyed)).toEqual(
    expect.arrayContaining(['move', 'attackMove', 'patrol', 'attack', 'harvest', 'build', 'repair', 'board', 'refit']),
  );
});
